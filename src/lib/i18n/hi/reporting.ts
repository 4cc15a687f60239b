import type * as english from '../en/reporting';

export const reporting: typeof english.reporting = {
  title: { product: 'इस चीज़ की रिपोर्ट करें', review: 'इस समीक्षा की रिपोर्ट करें' },
  help: 'बाज़ार का स्टाफ़ हर रिपोर्ट पढ़ता है। आपका नाम आगे नहीं बताया जाता।',
  ground: 'क्या गलत है',
  grounds: {
    misleading: 'यह गुमराह करती है या झूठी है',
    not_handmade: 'यह हाथ से बनी नहीं है',
    copied: 'यह किसी और के काम की नकल है',
    offensive: 'यह आपत्तिजनक या गैरकानूनी है',
    personal: 'इसमें किसी की निजी जानकारी है',
    other: 'कुछ और',
  },
  note: 'और बताएँ (चाहें तो)',
  send: 'रिपोर्ट भेजें',
  sent: 'धन्यवाद। हम इसे देखेंगे।',
};
