import { and, eq, gte, inArray, isNull, or, sql } from 'drizzle-orm';
import { LIMITS } from '../../../contract/limits';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { outOfStock } from '../../refusals';
import { stocks } from './tables';

/** How many can be bought. A piece that is made to order has no count, only the limit of a cart line. */
export const buyable = (available: number | null): number => available ?? LIMITS.quantity;

interface Units {
  stockId: string;
  quantity: number;
}

/** Every transaction locks stock in this order, so that two can never wait for each other. */
export const inLockOrder = <T extends { stockId: string }>(items: T[]): T[] =>
  items.toSorted((a, b) => (a.stockId < b.stockId ? -1 : Number(a.stockId > b.stockId)));

/** Holds these counts still, until the caller's transaction ends. */
export async function lockStocks({ db }: Context, items: { stockId: string }[]): Promise<void> {
  if (items.length === 0) return;
  const ids = items.map(({ stockId }) => stockId);
  await db
    .select({ id: stocks.id })
    .from(stocks)
    .where(inArray(stocks.id, ids))
    .orderBy(sql`${stocks.id} collate "C"`)
    .for('no key update');
}

/** Not counted, until `recountStock` gives it a count. */
export const newStock = async ({ db }: Context, artisanId: string): Promise<string> =>
  only(await db.insert(stocks).values({ available: null, artisanId }).returning()).id;

/** One statement, so that two buyers cannot both see the last piece. */
const takeIfThere = builtOnce((db, stockId: Given<string>, quantity: Given<number>) =>
  db
    .update(stocks)
    .set({ available: sql`${stocks.available} - ${quantity}` })
    .where(and(eq(stocks.id, stockId), or(isNull(stocks.available), gte(stocks.available, quantity))))
    .returning({ id: stocks.id }),
);

export async function takeStock({ db }: Context, wanted: (Units & { title: string })[]): Promise<void> {
  for (const { stockId, quantity, title } of inLockOrder(wanted)) {
    if ((await takeIfThere(db, stockId, quantity)).length === 0) {
      throw outOfStock(
        title,
        buyable(only(await db.select().from(stocks).where(eq(stocks.id, stockId))).available),
      );
    }
  }
}

export async function returnStock({ db }: Context, returned: Units[]): Promise<void> {
  for (const { stockId, quantity } of inLockOrder(returned)) {
    await db
      .update(stocks)
      .set({ available: sql`${stocks.available} + ${quantity}` })
      .where(eq(stocks.id, stockId));
  }
}

export interface Recount {
  stockId: string;
  stock?: number;
  /** The count that the artisan saw. With it, pieces sold while their form was open stay sold. */
  stockWas?: number;
}

export async function recountStock(
  { db }: Context,
  recounts: Recount[],
  madeToOrder: boolean,
): Promise<void> {
  for (const { stockId, stock, stockWas } of inLockOrder(recounts)) {
    const difference = stock === undefined ? 0 : stock - (stockWas ?? 0);
    const adjusted = sql`case when ${stocks.available} is null then ${stock ?? 0}::int
      else greatest(0, ${stocks.available} + ${difference}::bigint) end`;
    const counted = stock !== undefined && stockWas === undefined ? stock : adjusted;
    await db
      .update(stocks)
      .set({ available: madeToOrder ? null : counted })
      .where(eq(stocks.id, stockId));
  }
}
