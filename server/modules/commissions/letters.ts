import { COMMISSION_DAYS, stagesOf } from '../../../contract/commissions';
import { threadPath, type Side } from '../../../contract/conversations';
import { rupees } from '../../../contract/money';
import type { Context } from '../../context';
import { asItIs } from '../../words';
import { sendMail, type Letter } from '../mail/outbox';
import { seeOrder, seeSale } from '../orders/letters';
import type { OrderRow } from '../orders/tables';
import type { CommissionRow } from './tables';

const seeThread = (
  side: Side,
  { conversationId }: CommissionRow,
  order: OrderRow,
): Pick<Letter, 'button' | 'about'> => ({
  button: {
    label: { en: 'Open the conversation', hi: 'बातचीत खोलें' },
    path: threadPath(side, conversationId),
  },
  about: order.id,
});

export async function askForApproval(
  ctx: Context,
  commission: CommissionRow,
  order: OrderRow,
  daysLeft: number,
): Promise<void> {
  const balance = rupees(stagesOf(commission).balance);
  await sendMail(ctx, commission.shopperId, {
    subject: {
      en: `Your commissioned piece is finished, and waits for you (${order.number})`,
      hi: `आपकी फ़रमाइश तैयार है, और आपके जवाब का इंतज़ार है (${order.number})`,
    },
    paragraphs: [
      asItIs(commission.title),
      {
        en: `Please look at the photos. It ships once you have approved them and paid the balance of ${balance}.`,
        hi: `कृपया फ़ोटो देखें। उन्हें मंज़ूर करके बाकी ${balance} देने पर पार्सल भेजा जाएगा।`,
      },
      {
        en: `Unless you pay or ask for a change within ${daysLeft} days, the commission ends as if you had cancelled it.`,
        hi: `अगर आप ${daysLeft} दिन में न भुगतान करते हैं, न बदलाव माँगते हैं, तो फ़रमाइश आपकी ओर से रद्द मानी जाएगी।`,
      },
    ],
    ...seeThread('shopper', commission, order),
  });
}

export async function passOnChange(ctx: Context, commission: CommissionRow, order: OrderRow): Promise<void> {
  await sendMail(ctx, commission.artisanId, {
    subject: {
      en: `The buyer asks for a change (${order.number})`,
      hi: `खरीदार ने एक बदलाव माँगा है (${order.number})`,
    },
    paragraphs: [
      asItIs(commission.title),
      {
        en: `You have at least ${COMMISSION_DAYS.change} days for it. Then send new photos of the finished piece.`,
        hi: `इसके लिए आपके पास कम से कम ${COMMISSION_DAYS.change} दिन हैं। फिर तैयार चीज़ की नई फ़ोटो भेजें।`,
      },
    ],
    ...seeThread('artisan', commission, order),
  });
}

export async function announceBalance(
  ctx: Context,
  commission: CommissionRow,
  order: OrderRow,
): Promise<void> {
  const balance = rupees(stagesOf(commission).balance);
  const piece = asItIs(commission.title);
  await sendMail(ctx, commission.shopperId, {
    subject: {
      en: `Your commission is paid in full (${order.number})`,
      hi: `आपकी फ़रमाइश का पूरा भुगतान हो गया है (${order.number})`,
    },
    paragraphs: [
      piece,
      {
        en: `We have received the balance of ${balance}, and have asked the artisan to ship it.`,
        hi: `बाकी ${balance} हमें मिल गए हैं, और हमने कारीगर से पार्सल भेजने को कह दिया है।`,
      },
    ],
    ...seeOrder(order),
  });
  await sendMail(ctx, commission.artisanId, {
    subject: {
      en: `The balance is paid: please ship order ${order.number}`,
      hi: `बाकी रकम मिल गई है: कृपया ऑर्डर ${order.number} भेजें`,
    },
    paragraphs: [
      piece,
      {
        en: `The buyer has approved the photos, and paid ${balance}.`,
        hi: `खरीदार ने फ़ोटो मंज़ूर कर ली हैं, और ${balance} दे दिए हैं।`,
      },
    ],
    ...seeSale(order),
  });
}
