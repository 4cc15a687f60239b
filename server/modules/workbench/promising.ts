import { eq, inArray } from 'drizzle-orm';
import type { OrderRequest } from '../../../contract/requests/orders';
import { arrivalFrom } from '../../../contract/workbench';
import type { Context } from '../../context';
import { products } from '../catalog/tables';
import { byArtisan, type FullOrder } from '../orders/records';
import { orderLines, parcels } from '../orders/tables';
import { dateChanged, notInTime } from './refusals';
import { daysByLine } from './schedule';
import { reserveDays } from './slots';
import { promises } from './tables';

async function linesToMake({ db }: Context, order: FullOrder) {
  const ids = order.parcels.flatMap(({ lines }) => lines.flatMap(({ id, stockId }) => (stockId ? [] : id)));
  if (ids.length === 0) return [];
  return db
    .select({
      ...{ lineId: orderLines.id, parcelId: orderLines.parcelId, quantity: orderLines.quantity },
      product: { id: products.id, leadDays: products.leadDays, batchSize: products.batchSize },
    })
    .from(orderLines)
    .innerJoin(products, eq(products.id, orderLines.productId))
    .where(inArray(orderLines.id, ids))
    .orderBy(orderLines.sequence);
}

/**
 * Reserves the days for an order that has just been written. Another buyer may have taken some since it was priced,
 * so its dates are settled here, and it is refused if one is later than the buyer saw or needs.
 */
export async function promiseDates(
  ctx: Context,
  order: FullOrder,
  { expectedDelivery, neededBy }: Pick<OrderRequest, 'expectedDelivery' | 'neededBy'>,
): Promise<void> {
  const { db } = ctx;
  const toMake = await linesToMake(ctx, order);
  for (const { id, artisanId, seller, deliveryTo } of byArtisan(order.parcels)) {
    const lines = toMake.filter(({ parcelId }) => parcelId === id);
    let arrivesBy = deliveryTo;
    if (lines.length > 0) {
      const days = daysByLine(lines);
      const work = lines.map(({ lineId }, at) => ({ lineId, days: days[at] ?? 0 }));
      const { from, to } = arrivalFrom(await reserveDays(ctx, artisanId, work));
      if (to > arrivesBy) {
        arrivesBy = to;
        await db.update(parcels).set({ deliveryFrom: from, deliveryTo: to }).where(eq(parcels.id, id));
      }
    }
    if (neededBy && arrivesBy > neededBy) throw notInTime(seller.name, neededBy, arrivesBy);
    const shown = expectedDelivery?.find((parcel) => parcel.artisanId === artisanId)?.to;
    if (shown && arrivesBy > shown) throw dateChanged(seller.name, shown, arrivesBy);
  }
  if (neededBy) await db.insert(promises).values(order.parcels.map(({ id }) => ({ parcelId: id, neededBy })));
}

export async function eraseNeededDays({ db }: Context, orderIds: string[]): Promise<void> {
  const theirs = db.select({ id: parcels.id }).from(parcels).where(inArray(parcels.orderId, orderIds));
  await db.delete(promises).where(inArray(promises.parcelId, theirs));
}
