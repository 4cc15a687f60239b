import type * as english from '../en/reviewing';

export const reviewing: typeof english.reviewing = {
  writeHelp: 'आपकी समीक्षा सबको दिखेगी। वह लिखें जो आप खरीदने से पहले जानना चाहते।',
  yourRating: 'आपकी रेटिंग',
  verdicts: ['निराशा हुई', 'कुछ कमी है', 'ठीक है', 'अच्छी लगी', 'बहुत अच्छी लगी'],
  comment: 'आपकी समीक्षा',
  addPhotos: 'फ़ोटो जोड़ें',
  removePhoto: (at) => `फ़ोटो ${at} हटाएँ`,
  tooManyPhotos: (most) => `यहाँ ${most} फ़ोटो की ही जगह है, इसलिए बाकी छोड़ दी गईं।`,
  published: 'आपकी समीक्षा पोस्ट हो गई',
  changed: 'आपकी समीक्षा बदल गई',
  awaiting: 'आपकी राय का इंतज़ार है',
  awaitingHelp: 'ये चीज़ें आपको मिल चुकी हैं। आपकी दो पंक्तियाँ कारीगर और अगले खरीदार के काम आएँगी।',
  noneWritten: 'आपने कोई समीक्षा नहीं लिखी है',
  noneWrittenHelp: 'चीज़ मिलने के बाद आप यहाँ या उसके पेज पर समीक्षा लिख सकते हैं।',
};
