import { eq, inArray, sql } from 'drizzle-orm';
import { builtOnce, insertBuiltOnce, updateBuiltOnce, type Given } from '../../adapters/database/builtOnce';
import type { Database } from '../../adapters/database/database';
import { together, type Context } from '../../context';
import { notFound } from '../../refusals';
import {
  orderLines,
  orders,
  parcelHistory,
  parcels,
  type LineRow,
  type OrderRow,
  type ParcelRow,
} from './tables';

export type FullParcel = ParcelRow & { lines: LineRow[] };
export type FullOrder = OrderRow & { parcels: FullParcel[] };

export const changeOrders = updateBuiltOnce(orders);
export const changeParcels = updateBuiltOnce(parcels);
export const addToHistory = insertBuiltOnce(parcelHistory);

const packedIn = builtOnce((db, orderIds: Given<string>[]) =>
  db
    .select({ parcel: parcels, line: orderLines })
    .from(parcels)
    .innerJoin(orderLines, eq(orderLines.parcelId, parcels.id))
    .where(inArray(parcels.orderId, orderIds))
    .orderBy(parcels.sequence, orderLines.sequence),
);

async function parcelsOf({ db }: Context, orderIds: string[]): Promise<FullParcel[]> {
  const filled: FullParcel[] = [];
  for (const { parcel, line } of await packedIn(db, orderIds)) {
    const last = filled.at(-1);
    if (last?.id === parcel.id) last.lines.push(line);
    else filled.push(Object.assign(parcel, { lines: [line] }));
  }
  return filled;
}

export async function withParcels(ctx: Context, rows: OrderRow[]): Promise<FullOrder[]> {
  const filled = await parcelsOf(
    ctx,
    rows.map(({ id }) => id),
  );
  return rows.map((order) => ({ ...order, parcels: filled.filter((parcel) => parcel.orderId === order.id) }));
}

async function filledOut(ctx: Context, find: typeof orderById, id: string): Promise<FullOrder> {
  const [[order], parcels] = await together(ctx, (ctx) => [find(ctx.db, id), parcelsOf(ctx, [id])]);
  if (!order) throw notFound('order');
  return Object.assign(order, { parcels });
}

const selectOrder = (db: Database, id: Given<string>) => db.select().from(orders).where(eq(orders.id, id));
const orderById = builtOnce(selectOrder);
const lockedById = builtOnce((db, id: Given<string>) => selectOrder(db, id).for('no key update'));

export const readOrder = (ctx: Context, id: string): Promise<FullOrder> => filledOut(ctx, orderById, id);

/**
 * Every change to an order, its parcels or its money starts here. Locks are then taken in one order everywhere:
 * the order, the buyer's cart, the coupon, stock, workbenches, and for each artisan their yearly totals and their
 * invoice numbers.
 */
export const lockOrder = (ctx: Context, id: string): Promise<FullOrder> => filledOut(ctx, lockedById, id);

/** The order in which their artisans' rows are locked. */
export const byArtisan = (some: FullParcel[]): FullParcel[] =>
  some.toSorted((a, b) => (a.artisanId < b.artisanId ? -1 : 1));

/**
 * Takes out of a buyer's orders what no invoice needs: the phone, tracking numbers, notes, and reasons, since
 * anyone's may speak of the buyer. Returns the orders' ids.
 */
export async function reduceToTaxRecords({ db }: Context, buyerId: string): Promise<string[]> {
  const theirs = eq(orders.buyerId, buyerId);
  const theirParcels = db
    .select({ id: parcels.id })
    .from(parcels)
    .innerJoin(orders, eq(orders.id, parcels.orderId))
    .where(theirs);
  await db.update(orderLines).set({ note: '' }).where(inArray(orderLines.parcelId, theirParcels));
  await db.update(parcelHistory).set({ reason: '' }).where(inArray(parcelHistory.parcelId, theirParcels));
  await db.update(parcels).set({ trackingNumber: null }).where(inArray(parcels.id, theirParcels));
  const reduced = await db
    .update(orders)
    .set({
      address: sql`${orders.address} || '{"phone": ""}'`,
      billingAddress: sql`${orders.billingAddress} || '{"phone": ""}'`,
      giftNote: null,
      idempotencyKey: null,
    })
    .where(theirs)
    .returning({ id: orders.id });
  return reduced.map(({ id }) => id);
}
