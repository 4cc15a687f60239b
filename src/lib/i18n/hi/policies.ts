import { settings } from '../../settings';
import type * as english from '../en/policies';
import { counted } from './plural';
import { saleTerms } from './saleTerms';

const { operator, commissionPercent, orderExpiryMinutes } = settings;

export const policies: typeof english.policies = {
  operator: operator?.name ?? 'बाज़ार के संचालक',
  commission:
    commissionPercent === null
      ? 'सामान की कीमत पर कमीशन'
      : `सामान की कीमत (GST और शिपिंग छोड़कर) का ${commissionPercent}% कमीशन`,
  hold: orderExpiryMinutes === null ? 'सीमित समय' : counted(orderExpiryMinutes, 'मिनट'),
  ...saleTerms,
  complaining:
    '[हमें शिकायत भेजें](/contact?topic=grievance), आपको उस पर नज़र रखने के लिए टिकट नंबर मिलेगा। हम 48 घंटे में जवाब देते हैं, और उसे एक महीने में निपटाते हैं।',
  helpline: 'आप कभी भी राष्ट्रीय उपभोक्ता हेल्पलाइन 1915 पर फ़ोन कर सकते हैं, या उपभोक्ता आयोग जा सकते हैं।',
};
