import { and, count, desc, eq, getTableColumns, inArray, isNotNull, not, sql, type SQL } from 'drizzle-orm';
import type { OrderQuery, SalesQuery } from '../../../contract/requests/orders';
import type { Order } from '../../../contract/wire/orders';
import type { Page } from '../../../contract/wire/shapes';
import { only } from '../../adapters/database/database';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import type { UserRow } from '../accounts/tables';
import { withParcels } from './records';
import { orders, parcels } from './tables';
import { orderViews } from './views';
import { hasOpenClaim, isLate, isToMake, isUnshipped } from './figures';
import { mentions } from '../../adapters/database/matching';

const newest = [desc(orders.createdAt), desc(orders.sequence)];
const itsOrder = eq(orders.id, parcels.orderId);

export async function listPurchases(ctx: Context, buyer: UserRow, query: OrderQuery): Promise<Page<Order>> {
  const which = and(eq(orders.buyerId, buyer.id), query.status && inArray(orders.status, query.status));
  const rows = await ctx.db
    .select()
    .from(orders)
    .where(which)
    .orderBy(...newest)
    .limit(query.limit)
    .offset(offsetOf(query));
  return pageOf(
    await orderViews(ctx, buyer, await withParcels(ctx, rows)),
    await ctx.db.$count(orders, which),
    query,
  );
}

/** Of parcels joined to their orders. One that was never confirmed is no work for the artisan, and is left out. */
export function salesMatching(ctx: Context, artisanId: string, query: SalesQuery): SQL | undefined {
  const work = {
    toMake: isToMake,
    toShip: and(isUnshipped, not(isToMake)),
    late: isLate(ctx.clock.now()),
    returns: hasOpenClaim,
  };
  const contents = sql`(select string_agg(concat_ws(' ', line.title, line.variant, line.note), ' ') from order_lines line where line.parcel_id = parcels.id)`;
  const buyer = ['name', 'phone', 'city', 'pincode'].map((part) => sql`${orders.address} ->> ${part}::text`);
  return and(
    eq(parcels.artisanId, artisanId),
    isNotNull(parcels.confirmedAt),
    query.status && inArray(parcels.status, query.status),
    query.work && work[query.work],
    mentions(query.q, orders.number, parcels.trackingNumber, contents, ...buyer),
  );
}

export async function listSales(ctx: Context, artisan: UserRow, query: SalesQuery): Promise<Page<Order>> {
  const which = salesMatching(ctx, artisan.id, query);
  // Every parcel has its order, but PostgreSQL drops only a left join when nothing reads it.
  const counted = await ctx.db
    .select({ total: count() })
    .from(parcels)
    .leftJoin(orders, itsOrder)
    .where(which);
  const rows = await ctx.db
    .select(getTableColumns(orders))
    .from(parcels)
    .innerJoin(orders, itsOrder)
    .where(which)
    .orderBy(...newest)
    .limit(query.limit)
    .offset(offsetOf(query));
  return pageOf(await orderViews(ctx, artisan, await withParcels(ctx, rows)), only(counted).total, query);
}
