import type * as english from '../en/origins';

export const origins: typeof english.origins = {
  usualMaking: 'ऐसी चीज़ें कैसे बनती हैं',
  credentials: {
    title: 'कारीगर के प्रमाण',
    kinds: { gi: 'GI टैग', pehchan: 'पहचान कारीगर कार्ड' },
    means: {
      gi: 'भौगोलिक संकेत (GI) किसी शिल्प का नाम उसी इलाके के कारीगरों के लिए सुरक्षित रखता है।',
      pehchan: 'कारीगरों के लिए भारत सरकार का पहचान पत्र।',
    },
    heldBy: (holder) => `${holder} के नाम पर।`,
    checked: (day) => `बाज़ार ने ${day} को जाँचा`,
    unchecked: 'जाँचा नहीं गया: सिर्फ़ कारीगर का कहना है',
    lapsed: (day) => `मियाद ${day} को खत्म हुई`,
  },
  promise: {
    title: 'अपने सीरियल नंबर के साथ आती है',
    text: 'इसके कार्ड का कोड एक पेज खोलता है, जो बताता है कि इसे किसने, कहाँ और किससे बनाया।',
  },
};
