import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { getShop } from '../artisans/shops';
import { bookBalance } from '../orders/books';
import type { FullOrder } from '../orders/records';
import { allowDays } from '../orders/showing';
import { announceBalance } from './letters';
import { tell } from './news';
import { changeCommission, commissionsOfOrders } from './records';

/** The caller has locked the order, and has the money. */
export async function takeBalance(ctx: Context, order: FullOrder): Promise<void> {
  const parcel = only(order.parcels);
  const commission = only(await commissionsOfOrders(ctx, [order.id]));
  await bookBalance(ctx, order, parcel);
  await allowDays(ctx, parcel, (await getShop(ctx, parcel.artisanId)).dispatchDays);
  await changeCommission(ctx, commission, { dueAt: null });
  await announceBalance(ctx, commission, order);
  await tell(ctx, commission, 'shopper', 'balancePaid');
}
