import type { Status } from '../contract/parcelMoves';
import type { Role } from '../contract/roles';

export const STANDING: Record<Status, string> = {
  pending_payment: 'awaiting payment',
  confirmed: 'confirmed',
  in_making: 'in the making',
  shipped: 'shipped',
  delivered: 'delivered',
  return_requested: 'awaiting a return',
  returned: 'returned',
  returned_to_sender: 'returned to its sender',
  lost: 'lost',
  cancelled: 'cancelled',
};

// In Hindi alone, because English uses the code itself.
export const ROLES: Record<Role, string> = {
  user: 'खरीदार',
  artisan: 'कारीगर',
  support: 'सहायता टीम',
  admin: 'एडमिन',
};

/** By the English name of the thing. Hindi needs the whole sentence, whose verb follows the thing's gender. */
export const NOT_FOUND = {
  account: 'यह खाता नहीं मिला',
  address: 'यह पता नहीं मिला',
  artisan: 'यह कारीगर नहीं मिले',
  'bank account': 'यह बैंक खाता नहीं मिला',
  'batch with pending payouts': 'बाकी पेआउट वाला ऐसा कोई बैच नहीं मिला',
  category: 'यह श्रेणी नहीं मिली',
  certificate: 'यह प्रमाण नहीं मिला',
  commission: 'यह फ़रमाइश नहीं मिली',
  conversation: 'यह बातचीत नहीं मिली',
  coupon: 'यह कूपन नहीं मिला',
  document: 'यह दस्तावेज़ नहीं मिला',
  'failed job': 'ऐसा कोई अटका हुआ काम नहीं मिला',
  'failed letter': 'ऐसा कोई अटका हुआ ई-मेल नहीं मिला',
  file: 'यह फ़ाइल नहीं मिली',
  'item in your cart': 'यह चीज़ आपके कार्ट में नहीं मिली',
  'line of this order': 'यह चीज़ इस ऑर्डर में नहीं मिली',
  message: 'यह संदेश नहीं मिला',
  'open report': 'ऐसी कोई खुली रिपोर्ट नहीं मिली',
  order: 'यह ऑर्डर नहीं मिला',
  parcel: 'यह पार्सल नहीं मिला',
  payout: 'यह पेआउट नहीं मिला',
  piece: 'यह चीज़ नहीं मिली',
  post: 'यह लेख नहीं मिला',
  rate: 'यह दर नहीं मिली',
  refund: 'यह रिफ़ंड नहीं मिला',
  'reported conversation': 'रिपोर्ट हुई ऐसी कोई बातचीत नहीं मिली',
  request: 'यह माँग नहीं मिली',
  review: 'यह समीक्षा नहीं मिली',
  search: 'यह खोज नहीं मिली',
  'group of synonyms': 'पर्यायवाची शब्दों का यह समूह नहीं मिला',
  serial: 'यह सीरियल नंबर नहीं मिला',
  shop: 'यह दुकान नहीं मिली',
  studio: 'यह स्टूडियो नहीं मिला',
  snapshot: 'ऐसा कोई स्नैपशॉट नहीं मिला',
  ticket: 'यह टिकट नहीं मिला',
  'unused invitation': 'ऐसा कोई न्योता नहीं मिला जो इस्तेमाल न हुआ हो',
  'variant of this piece': 'इस चीज़ का यह वैरिएंट नहीं मिला',
  webhook: 'यह वेबहुक नहीं मिला',
};
