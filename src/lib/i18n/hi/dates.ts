import type { dates as english } from '../en/dates';

export const dates: typeof english = {
  dates: {
    arrivesBy: 'कब तक पहुँचे',
    arrivesByDay: (day) => `${day} तक डिलीवरी`,
    arrivesByHelp: 'शादी या त्योहार के लिए: सिर्फ़ वही जो समय पर पहुँच सके।',
    notADay: 'आज से दो साल के भीतर की तारीख चुनें',
    batches: (size, days) =>
      `${size === 1 ? 'एक' : `${size} तक`} बनाने में काम के ${days} दिन लगते हैं। तारीख में पहले के ऑर्डर और छुट्टियाँ जुड़ी हैं।`,
    queued: 'तारीख में पहले के ऑर्डर और छुट्टियाँ जुड़ी हैं।',
    checking: 'तारीख निकाली जा रही है…',
    noDate: 'इतनी संख्या के लिए तारीख नहीं मिली',
    neededBy: 'कब तक चाहिए (चाहें तो)',
    neededByHelp: 'यह तारीख कारीगर को दिखेगी। तब तक डिलीवरी न हो सके, तो हम ऑर्डर नहीं लेंगे।',
    tooLate: (shop, day) =>
      `${shop} का पार्सल पहुँचने में ${day} तक का समय लग सकता है। अपनी तारीख बदलें, या इसे कार्ट से हटाएँ।`,
    needed: (day) => `${day} तक चाहिए`,
    neededHelp: 'चेकआउट पर दी गई तारीख',
    delayed: (range) => `देरी: अब ${range} की उम्मीद है`,
    wasPromised: (range) => `वादा ${range} का था।`,
  },
};
