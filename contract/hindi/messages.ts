import type { Messages } from '../requests/messages';
import { HINDI_LABELS } from './labels';
import { stateInHindi } from './states';

const LABELS = new Map(Object.entries(HINDI_LABELS));

/** A form's own label is in Hindi already. */
const named = (label: string): string => LABELS.get(label) ?? label;

/** A colon follows most labels, because a postposition would have to inflect them. */
export const hindiMessages: Messages = {
  required: ({ label }) => `${named(label)} भरना ज़रूरी है`,
  notNull: ({ path }) => `${named(path)}: इसे खाली (null) न भेजें`,
  text: ({ label }) => `${named(label)}: इसे अक्षरों में लिखें`,
  unprintable: ({ label }) => `${named(label)}: इसमें एक ऐसा अक्षर है जो सेव नहीं हो सकता`,
  tooShort: ({ label, min }) => `${named(label)}: कम से कम ${min} अक्षर लिखें`,
  tooLong: ({ label, max }) => `${named(label)}: ज़्यादा से ज़्यादा ${max} अक्षर लिखें`,
  whole: ({ label }) => `${named(label)}: पूरी संख्या लिखें`,
  number: ({ label }) => `${named(label)}: अंकों में लिखें`,
  tooSmall: ({ label, min }) => `${named(label)}: ${min} या उससे ज़्यादा लिखें`,
  tooLarge: ({ label, max }) => `${named(label)}: ${max} या उससे कम लिखें`,
  oneOf: ({ label, values }) => `${named(label)}: इनमें से एक चुनें: ${values}`,
  yesOrNo: ({ label }) => `${named(label)}: true या false भेजें`,
  list: ({ label }) => `${named(label)}: इसे सूची के रूप में भेजें`,
  tooMany: ({ label, max }) => `${named(label)}: ज़्यादा से ज़्यादा ${max} जोड़ सकते हैं`,
  object: 'JSON ऑब्जेक्ट भेजें',
  moment: 'समय इस तरह लिखें: 2026-12-25T06:30:00Z',
  unreplayable: 'स्नैपशॉट में कोई ऐसा नाम है जो इस्तेमाल नहीं हो सकता',
  email: 'ई-मेल पता लिखें, जैसे asha@example.com',
  passwordsMatch: 'दोनों पासवर्ड एक जैसे होने चाहिए',
  phone: '10 अंकों का भारतीय फ़ोन नंबर लिखें',
  anyPhone: 'फ़ोन नंबर लिखें, जैसे +91 98765 43210',
  pincode: '6 अंकों का पिन कोड लिखें',
  state: 'भारत का कोई राज्य या केंद्र शासित प्रदेश चुनें',
  digits: 'अंकों में लिखें',
  url: 'https:// से शुरू होने वाला लिंक लिखें',
  stars: 'चुनें कि कितने स्टार देने हैं',
  ground: 'चुनें कि क्या गलत है',
  day: 'तारीख ऐसे लिखें: 2026-12-25',
  weekdays: 'हफ़्ते में काम का कम से कम एक दिन चुनें',
  amount: 'रकम लिखें, जैसे 1,499',
  amountTooSmall: 'शून्य से ज़्यादा रकम लिखें',
  amountTooLarge: (most) => `रकम ज़्यादा से ज़्यादा ${most} हो सकती है`,
  between: (label, least, most) =>
    `${named(label)}: ${least} से ${most.toLocaleString('en-IN')} तक की पूरी संख्या लिखें`,
  couponCode: 'कोड में 3 से 20 अंग्रेज़ी अक्षर, अंक या हाइफ़न (-) होते हैं',
  synonyms: 'एक ही मतलब वाले कम से कम दो शब्द लिखें',
  serial: 'सीरियल नंबर में 16 अक्षर और अंक होते हैं, जैसे 7KD3-M0XA-91RT-CC4W',
  upiId: 'UPI आईडी ऐसी होती है: asha@okbank',
  pan: 'PAN में पाँच अक्षर, चार अंक और फिर एक अक्षर होता है, जैसे ABCPE1234F',
  panNeeded: 'GSTIN या एनरोलमेंट नंबर के साथ PAN देना ज़रूरी है',
  gstin: 'GSTIN में 15 अक्षर और अंक होते हैं, जैसे 08ABCPE1234F1ZB',
  gstinCheck: 'इस GSTIN में कोई अक्षर या अंक गलत लिखा है। कृपया इसे अपने सर्टिफ़िकेट से मिला लें।',
  gstinState: (state, code) =>
    `${stateInHindi(state)} का GSTIN ${code} से शुरू होता है। GSTIN और राज्य, दोनों जाँच लें।`,
  gstinPan: 'यह GSTIN किसी और PAN का है: इसमें तीसरे से बारहवें अक्षर तक आपका PAN होना चाहिए',
  enrolment: 'एनरोलमेंट नंबर में 10 से 20 अक्षर और अंक होते हैं',
  accountNumber: 'खाता नंबर में 9 से 18 अंक होते हैं',
  ifsc: 'IFSC में चार अक्षर, एक शून्य और फिर छह अक्षर या अंक होते हैं, जैसे SBIN0001234',
  undertaking: 'कृपया विक्रेताओं की शर्तों पर सहमति दें',
  currency: 'मुद्रा के तीन अक्षर लिखें, जैसे USD',
  month: 'महीना ऐसे लिखें: 2026-12',
  hsn: 'HSN कोड में 4, 6 या 8 अंक होते हैं',
  hsnPrefix: 'HSN कोड के पहले 2, 4, 6 या 8 अंक लिखें',
};
