import { rupees, sumOf } from '../../../contract/money';
import { mayMove, type Actor } from '../../../contract/parcelMoves';
import { unitsOf } from '../../../contract/refunds';
import type { Units } from '../../../contract/wire/claims';
import type { Context } from '../../context';
import { badTransition, invalid, Refusal } from '../../refusals';
import { asItIs } from '../../words';
import { sendMail } from '../mail/outbox';
import { because, refunding } from '../mail/phrases';
import { portionAskedFor, unrefunded } from '../refunds/refunds';
import { freeUnits } from '../workbench/slots';
import { undoSale } from './books';
import { named, seeOrder, seeSale } from './letters';
import { moveParcels, type ParcelMove } from './moves';
import type { FullOrder, FullParcel } from './records';
import { restock } from './restocking';
import { refundOnCancelling, isStaged } from './stages';

/** Takes some pieces out of a parcel that has not left. With its last piece the parcel goes too, shipping and all. */
export async function cancelLines(
  ctx: Context,
  order: FullOrder,
  among: FullParcel[],
  lines: Units,
  move: ParcelMove,
): Promise<void> {
  const parcel = among.find((parcel) =>
    lines.every(({ lineId }) => parcel.lines.some(({ id }) => id === lineId)),
  );
  if (!parcel)
    throw invalid('lines', {
      en: 'Choose pieces of one parcel of this order',
      hi: 'इस ऑर्डर के किसी एक ही पार्सल की चीज़ें चुनें',
    });
  if (parcel.status === 'pending_payment')
    throw invalid('lines', {
      en: 'An order that is not paid yet can only be cancelled whole',
      hi: 'जिस ऑर्डर का भुगतान नहीं हुआ, वह पूरा ही रद्द हो सकता है',
    });
  if (isStaged(parcel))
    throw invalid('lines', {
      en: 'A commission can only be cancelled whole',
      hi: 'फ़रमाइश पूरी ही रद्द हो सकती है',
    });
  if (!mayMove(parcel.status, 'cancelled', move.by)) throw badTransition(parcel.status, 'cancelled');

  const left = await unrefunded(ctx, parcel);
  const back = portionAskedFor(parcel, left, lines);
  const count = ({ units }: typeof left) => sumOf([...units.values()], Number);
  if (count(back) === count(left)) return moveParcels(ctx, order, [parcel], move);

  await restock(ctx, parcel.lines, back.units);
  await freeUnits(ctx, parcel, left.units, back.units);
  const [refund] = await undoSale(ctx, order, parcel, { reason: move.reason || 'cancelled', back });
  const paragraphs = [asItIs(named(parcel, unitsOf(back))), because(move.reason)];
  const amount = rupees(refund?.amount ?? 0);
  await sendMail(ctx, order.buyerId, {
    subject: { en: `Cancelled: pieces from order ${order.number}`, hi: `ऑर्डर ${order.number} की चीज़ें रद्द हुईं` },
    paragraphs: [
      ...paragraphs,
      refund?.method === 'gateway'
        ? refunding(refund.amount)
        : { en: `You pay ${amount} less on delivery.`, hi: `डिलीवरी पर आपको ${amount} कम देने होंगे।` },
    ],
    ...seeOrder(order),
  });
  if (move.by === 'artisan') return;
  await sendMail(ctx, parcel.artisanId, {
    subject: {
      en: `Leave some pieces out of order ${order.number}`,
      hi: `ऑर्डर ${order.number} की कुछ चीज़ें न भेजें`,
    },
    paragraphs,
    ...seeSale(order),
  });
}

/** The artisan may have begun a commission since the buyer's page said what cancelling would give back. */
export async function checkRefund(
  ctx: Context,
  cancelled: FullParcel[],
  by: Actor,
  expected: number,
): Promise<void> {
  let refund = 0;
  for (const parcel of cancelled)
    refund += refundOnCancelling(parcel, await unrefunded(ctx, parcel), by, ctx.clock.now());
  if (refund === expected) return;
  throw new Refusal(409, 'refund_changed', {
    en: `Cancelling now refunds ${rupees(refund)}, not ${rupees(expected)}. Nothing was cancelled; please check it again.`,
    hi: `अभी रद्द करने पर ${rupees(expected)} नहीं, ${rupees(refund)} वापस मिलेंगे। कुछ भी रद्द नहीं हुआ है; कृपया एक बार फिर देख लें।`,
  });
}
