import { isOpen } from '../../../contract/claims';
import { rupees, sumOf } from '../../../contract/money';
import { unitsIn, unitsOf } from '../../../contract/refunds';
import type { RefundRequest } from '../../../contract/requests/orders';
import { inTransaction, type Context } from '../../context';
import { invalid, notFound, notRefundable } from '../../refusals';
import { asItIs } from '../../words';
import type { UserRow } from '../accounts/tables';
import { lockShop } from '../artisans/shops';
import { claimsOf } from '../claims/records';
import { sendMail } from '../mail/outbox';
import { because } from '../mail/phrases';
import { undoSale } from '../orders/books';
import { named, seeOrder, seeSale } from '../orders/letters';
import { byArtisan, lockOrder } from '../orders/records';
import { lacksBalance } from '../orders/stages';
import { freeUnits, lockBenchesOf } from '../workbench/slots';
import { checkShopCanBear } from './advances';
import { portionAskedFor, unrefunded, type FullRefund } from './refunds';

/** Gives money back for pieces that stay where they are. Returns a refund for each parcel and payment of the lines. */
export const requestRefund = (ctx: Context, user: UserRow, request: RefundRequest): Promise<FullRefund[]> =>
  inTransaction(ctx, async (ctx) => {
    const order = await lockOrder(ctx, request.orderId);
    const theirs = order.parcels
      .filter(({ artisanId }) => user.role === 'admin' || artisanId === user.id)
      .filter(({ id }) => !request.parcelId || id === request.parcelId);
    if (theirs.length === 0) throw notFound('order');
    const meant = request.lines.map(({ lineId }) => {
      const parcel = theirs.find(({ lines }) => lines.some(({ id }) => id === lineId));
      if (!parcel) throw notFound('line of this order');
      return parcel;
    });
    // Shipping can be asked for alone, as after the last piece is refunded, if only one parcel can be meant.
    if (meant.length === 0 && request.shipping && theirs.length === 1) meant.push(...theirs);

    // The request would stay open, and granting it would then pay for a second piece.
    const asked = (await claimsOf(ctx, [order.id]))
      .filter((claim) => isOpen(claim) && claim.reason !== 'not_arrived')
      .flatMap(({ lines }) => lines);
    if (request.lines.some(({ lineId }) => unitsIn(asked, lineId) > 0))
      throw notRefundable({
        en: 'The buyer has asked to return this piece. Refund it from their request.',
        hi: 'खरीदार ने इस चीज़ की वापसी माँगी है। उसी माँग से इसका रिफ़ंड करें।',
      });

    // A payout holds the shop too, so neither spends a balance that the other has counted on.
    if (meant.some(({ artisanId }) => artisanId === user.id)) await lockShop(ctx, user.id);
    await lockBenchesOf(ctx, meant);
    const refunds: FullRefund[] = [];
    for (const parcel of byArtisan([...new Set(meant)])) {
      if (!parcel.bookedAt)
        throw notRefundable({
          en: 'Nothing has been paid for this parcel',
          hi: 'इस पार्सल का कोई भुगतान नहीं हुआ है',
        });
      if (lacksBalance(parcel) && parcel.status !== 'cancelled')
        throw notRefundable({
          en: 'Only the deposit of this commission is paid. Cancel it to give that back.',
          hi: 'इस फ़रमाइश का सिर्फ़ एडवांस मिला है। उसे लौटाने के लिए फ़रमाइश रद्द करें।',
        });
      const left = await unrefunded(ctx, parcel);
      const back = {
        ...portionAskedFor(parcel, left, request.lines),
        shipping: request.shipping ? left.shipping : 0,
      };
      await freeUnits(ctx, parcel, left.units, back.units);
      const made = await undoSale(ctx, order, parcel, { reason: request.reason, back });
      if (made.length === 0) continue;
      refunds.push(...made);
      if (parcel.artisanId === user.id) {
        if (order.paymentMethod === 'online') await checkShopCanBear(ctx, parcel);
        continue;
      }
      const amount = rupees(sumOf(made, (refund) => refund.amount));
      await sendMail(ctx, parcel.artisanId, {
        subject: {
          en: `The market has refunded ${amount} of order ${order.number}`,
          hi: `बाज़ार ने ऑर्डर ${order.number} के ${amount} का रिफ़ंड किया है`,
        },
        paragraphs: [
          asItIs(named(parcel, unitsOf(back))),
          because(request.reason),
          {
            en: 'It is taken off your earnings, and its commission comes back to you.',
            hi: 'यह रकम आपकी कमाई से घटा दी गई है, और इसका कमीशन आपको वापस मिलेगा।',
          },
        ],
        ...seeSale(order),
      });
    }
    if (refunds.length === 0)
      throw invalid('lines', {
        en: 'Choose at least one piece to refund',
        hi: 'रिफ़ंड के लिए कम से कम एक चीज़ चुनें',
      });

    const total = rupees(sumOf(refunds, ({ amount }) => amount));
    await sendMail(ctx, order.buyerId, {
      subject: {
        en: `We are refunding ${total} of order ${order.number}`,
        hi: `हम ऑर्डर ${order.number} के ${total} लौटा रहे हैं`,
      },
      paragraphs: [
        order.paymentMethod === 'online'
          ? {
              en: 'It is going back the way you paid.',
              hi: 'आपने जिस तरीके से भुगतान किया था, रकम उसी से वापस आएगी।',
            }
          : { en: 'We will send it by UPI.', hi: 'हम इसे UPI से भेजेंगे।' },
        because(request.reason),
      ],
      ...seeOrder(order),
    });
    return refunds;
  });
