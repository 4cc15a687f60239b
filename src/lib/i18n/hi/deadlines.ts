import type * as english from '../en/deadlines';

export const deadlines: typeof english.deadlines = {
  neededBy: 'कब तक चाहिए (चाहें तो)',
  neededByHelp: 'यह तारीख कारीगर को दिखेगी। तब तक डिलीवरी न हो सके, तो हम ऑर्डर नहीं लेंगे।',
  tooLate: (shop, day) =>
    `${shop} का पार्सल पहुँचने में ${day} तक का समय लग सकता है। अपनी तारीख बदलें, या इसे कार्ट से हटाएँ।`,
  needed: (day) => `${day} तक चाहिए`,
  neededHelp: 'चेकआउट पर दी गई तारीख',
  delayed: (range) => `देरी: अब ${range} की उम्मीद है`,
  wasPromised: (range) => `वादा ${range} का था।`,
};
