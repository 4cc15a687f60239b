import { stateInHindi } from '../../../../contract/hindi/states';
import type * as english from '../en/locale';
import { theme } from './theme';

/** Those that a new market starts with. One that an admin adds or rewords shows as it was written. */
const CATEGORIES = new Map(
  Object.entries({
    Pottery: 'मिट्टी का काम',
    'Glazed, painted and fired, from vases to wall plaques.':
      'फूलदान से दीवार की प्लेट तक: रंगे, चमकाए और भट्ठी में पकाए हुए।',
    'Home textiles': 'घर के कपड़े',
    'Printed and stitched cloth for the bed, the sofa and the table.':
      'बिस्तर, सोफ़े और मेज़ के लिए छपाई और सिलाई वाले कपड़े।',
    'Shawls & stoles': 'शॉल और स्टोल',
    'Woven, printed and embroidered, to wrap up in.': 'ओढ़ने के लिए बुनाई, छपाई और कढ़ाई का काम।',
    Metalwork: 'धातु का काम',
    'Cast, inlaid and polished figures, lamps and boxes.': 'ढलाई, जड़ाई और पॉलिश वाली मूर्तियाँ, दीये और डिब्बे।',
    Jewellery: 'गहने',
    'Small, patient work in silver, brass and wood.': 'चाँदी, पीतल और लकड़ी पर धीरज से किया बारीक काम।',
    'Wood & toys': 'लकड़ी और खिलौने',
    'Turned, carved and lacquered, for play and for the shelf.':
      'खराद, नक्काशी और लाख का काम, खेलने और सजाने के लिए।',
    Paintings: 'पेंटिंग',
    'Original folk paintings on paper and cloth.': 'कागज़ और कपड़े पर बने असली लोक चित्र।',
    Baskets: 'टोकरियाँ',
    'Cane, bamboo and grass, split and woven by hand.': 'बेंत, बाँस और घास, हाथ से चीरे और बुने हुए।',
  }),
);

const LONG_MONTH = { month: 'long', year: 'numeric', timeZone: 'UTC' } as const;

export const locale: typeof english.locale = {
  fullStop: '।',
  clock: (moment: Date) =>
    moment.toLocaleTimeString('hi-IN', {
      hour: 'numeric',
      minute: '2-digit',
      dayPeriod: 'long',
      timeZone: 'Asia/Kolkata',
    }),
  monthName: (month) => new Date(`${month}-01`).toLocaleDateString('hi-IN', LONG_MONTH),
  state: stateInHindi,
  category: (text) => CATEGORIES.get(text) ?? text,
  theme,
};
