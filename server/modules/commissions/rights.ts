import { commissionActs, mayAct, type Act, type Step } from '../../../contract/commissions';
import { forbidden, Refusal } from '../../refusals';
import type { Words } from '../../words';
import type { UserRow } from '../accounts/tables';
import type { Standing } from './records';

const WHY_NOT: Record<Step, Words> = {
  quoted: { en: 'This quote has not been accepted', hi: 'यह कोटेशन अभी स्वीकार नहीं हुआ है' },
  expired: { en: 'This quote has run out', hi: 'इस कोटेशन का समय निकल गया है' },
  withdrawn: { en: 'The artisan has withdrawn this quote', hi: 'कारीगर ने यह कोटेशन वापस ले लिया है' },
  declined: { en: 'This quote was declined', hi: 'यह कोटेशन ठुकरा दिया गया है' },
  deposit_due: {
    en: 'This quote is accepted, and waits for its deposit',
    hi: 'यह कोटेशन स्वीकार हो चुका है, और इसका एडवांस आना बाकी है',
  },
  waiting: {
    en: 'The deposit is paid, and the work has not begun',
    hi: 'एडवांस मिल गया है, और काम अभी शुरू नहीं हुआ है',
  },
  making: { en: 'This piece is being made', hi: 'यह चीज़ अभी बन रही है' },
  shown: {
    en: 'This piece is finished, and waits for the buyer’s answer',
    hi: 'यह चीज़ तैयार है, और खरीदार का जवाब आना बाकी है',
  },
  balance_due: { en: 'This piece is approved already', hi: 'यह चीज़ पहले ही मंज़ूर हो चुकी है' },
  to_ship: {
    en: 'This piece is approved and paid for',
    hi: 'यह चीज़ मंज़ूर हो चुकी है और इसका पूरा भुगतान हो गया है',
  },
  shipped: { en: 'This piece has been shipped', hi: 'यह चीज़ भेजी जा चुकी है' },
  delivered: { en: 'This piece has been delivered', hi: 'यह चीज़ पहुँच चुकी है' },
  undone: { en: 'This commission has ended', hi: 'यह फ़रमाइश खत्म हो चुकी है' },
};

export function checkMayAct(act: Act, user: UserRow, { commission, step }: Standing): void {
  const { by } = commissionActs[act];
  if (user.id !== (by === 'artisan' ? commission.artisanId : commission.shopperId))
    throw forbidden(
      by === 'artisan'
        ? { en: 'Only the artisan can do this', hi: 'यह काम सिर्फ़ कारीगर कर सकते हैं' }
        : { en: 'Only the buyer can do this', hi: 'यह काम सिर्फ़ खरीदार कर सकते हैं' },
    );
  if (!mayAct(act, by, step)) throw new Refusal(409, 'bad_transition', WHY_NOT[step]);
}
