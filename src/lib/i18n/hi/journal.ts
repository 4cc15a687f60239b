import type * as english from '../en/journal';
import { counted, figure } from './plural';

export const journal: typeof english.journal = {
  title: 'पत्रिका',
  lead: 'चीज़ें कैसे बनती हैं, कहाँ से आती हैं, और उनकी देखभाल कैसे करें।',
  search: 'पत्रिका में खोजें',
  categories: 'श्रेणियाँ',
  all: 'सभी लेख',
  count: (count) => counted(count, 'लेख'),
  featured: 'खास',
  tags: 'टैग',
  byTag: 'टैग से देखें',
  tagged: (tag) => `“${tag}” टैग वाले`,
  like: (likes) => (likes > 0 ? `पसंद · ${figure(likes)}` : 'पसंद'),
  tooFast: 'बहुत बार बदलाव हो गया। कृपया एक मिनट बाद कोशिश करें।',
  bare: 'अभी पढ़ने को कुछ नहीं है',
  bareHelp: 'पहला लेख अभी लिखा जा रहा है।',
  none: 'ऐसा कोई लेख नहीं मिला',
  noneHelp: 'कम शब्द लिखकर देखें, या कोई फ़िल्टर हटाएँ।',
  showAll: 'सभी लेख दिखाएँ',
  fromWorkshop: 'इसी दुकान से',
  related: 'आगे पढ़ें',
};
