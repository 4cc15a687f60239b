import { and, eq, isNull, lte, not, sql } from 'drizzle-orm';
import { DAY } from '../../../contract/calendar';
import { inTransaction, type Context } from '../../context';
import { sendMail } from '../mail/outbox';
import { marketSettings } from '../market/marketSettings';
import { hasOpenClaim, isShipped } from './figures';
import { seeOrder, seeSale } from './letters';
import { moveParcels } from './moves';
import { lockOrder } from './records';
import { parcels } from './tables';

const WARNING_DAYS = 3;

const isOnTheRoad = and(isShipped, not(hasOpenClaim));

/** Warns the buyer of a parcel that nobody has marked, and counts it as delivered once that warning has had its time. */
export async function assumeArrivals(ctx: Context, stop?: AbortSignal): Promise<void> {
  const { deliveredAfterDays } = await marketSettings(ctx);
  const daysAgo = (days: number) => new Date(ctx.clock.now().getTime() - days * DAY);
  const isDue = and(
    isOnTheRoad,
    sql`(${and(isNull(parcels.warnedAt), lte(parcels.shippedAt, daysAgo(deliveredAfterDays - WARNING_DAYS)))}
      or ${lte(parcels.warnedAt, daysAgo(WARNING_DAYS))})`,
  );
  for (const { id, orderId } of await ctx.db.select().from(parcels).where(isDue)) {
    if (stop?.aborted) return;
    await inTransaction(ctx, async (ctx) => {
      const order = await lockOrder(ctx, orderId);
      const parcel = order.parcels.find((one) => one.id === id);
      if (!parcel || (await ctx.db.$count(parcels, and(eq(parcels.id, id), isDue))) === 0) return;
      if (parcel.warnedAt) return moveParcels(ctx, order, [parcel], { status: 'delivered', by: 'system' });
      await ctx.db.update(parcels).set({ warnedAt: ctx.clock.now() }).where(eq(parcels.id, id));
      await sendMail(ctx, order.buyerId, {
        subject: {
          en: `Has your parcel from ${parcel.seller.name} arrived? (${order.number})`,
          hi: `क्या ${parcel.seller.name} का पार्सल आपको मिल गया? (${order.number})`,
        },
        paragraphs: [
          {
            en: `In ${WARNING_DAYS} days we will count it as delivered. If it has not come, open the order and press “It has not arrived”.`,
            hi: `${WARNING_DAYS} दिन बाद हम इसे पहुँचा हुआ मान लेंगे। अगर यह नहीं आया है, तो ऑर्डर खोलकर बताएँ कि पार्सल नहीं पहुँचा।`,
          },
        ],
        ...seeOrder(order),
      });
      if (order.paymentMethod !== 'cod') return;
      await sendMail(ctx, parcel.artisanId, {
        subject: {
          en: `Was the cash for order ${order.number} collected?`,
          hi: `क्या ऑर्डर ${order.number} का कैश मिल गया?`,
        },
        paragraphs: [
          {
            en: `In ${WARNING_DAYS} days we will count the parcel as delivered and paid for, and charge its commission. If it was refused, is coming back to you or is lost, please mark it so before then.`,
            hi: `${WARNING_DAYS} दिन बाद हम मान लेंगे कि पार्सल पहुँच गया और उसका भुगतान हो गया, और उस पर कमीशन लेंगे। अगर खरीदार ने इसे नहीं लिया, यह आपके पास लौट रहा है या खो गया है, तो कृपया उससे पहले यह दर्ज कर दें।`,
          },
        ],
        ...seeSale(order),
      });
    }).catch((err: unknown) => ctx.log.error({ err, orderId }, 'could not follow up a parcel'));
  }
}
