import { and, desc, eq, inArray } from 'drizzle-orm';
import { sumOf } from '../../../contract/money';
import { daysToMake } from '../../../contract/workbench';
import type { Context } from '../../context';
import { products } from '../catalog/tables';
import type { FullParcel } from '../orders/records';
import { lockBenches, readBench } from './benches';
import { checkWorkDays } from './refusals';
import { finishOf, freeSlots } from './schedule';
import { slots } from './tables';

/** The first day by whose end so many free working days are done. It reserves nothing. */
export async function earliestFinish(ctx: Context, artisanId: string, workDays: number): Promise<string> {
  checkWorkDays(workDays);
  return finishOf(await readBench(ctx, artisanId), workDays);
}

/** Gives these lines the first free days, one line after another, in the caller's transaction. Returns the last day. */
export async function reserveDays(
  ctx: Context,
  artisanId: string,
  work: { lineId: string; days: number }[],
): Promise<string> {
  const workDays = sumOf(work, ({ days }) => days);
  checkWorkDays(workDays);
  await lockBenches(ctx, [artisanId]);
  const bench = await readBench(ctx, artisanId);
  let finish = bench.today;
  for (const { lineId, days } of work.filter(({ days }) => days > 0)) {
    const free = freeSlots(bench, days, finish);
    await ctx.db.insert(slots).values(free.map((slot) => ({ ...slot, artisanId, lineId })));
    finish = free.at(-1)?.day ?? finish;
  }
  return finish;
}

const heldBy = (lines: { id: string }[]) =>
  inArray(
    slots.lineId,
    lines.map(({ id }) => id),
  );

/** Locks the benches at which these parcels hold days, and says whether there are any. */
export async function lockBenchesOf(ctx: Context, parcels: Pick<FullParcel, 'lines'>[]): Promise<boolean> {
  const theirs = heldBy(parcels.flatMap(({ lines }) => lines));
  const holders = await ctx.db.selectDistinct({ id: slots.artisanId }).from(slots).where(theirs);
  await lockBenches(
    ctx,
    holders.map(({ id }) => id),
  );
  return holders.length > 0;
}

/** For parcels that have left the workshop, or never will. The caller has locked their order. */
export async function freeParcels(ctx: Context, parcels: FullParcel[]): Promise<void> {
  if (await lockBenchesOf(ctx, parcels))
    await ctx.db.delete(slots).where(heldBy(parcels.flatMap(({ lines }) => lines)));
}

/** Frees the days that a parcel no longer needs, once the `gone` of its `left` pieces are out. Both count by line. */
export async function freeUnits(
  ctx: Context,
  { lines }: FullParcel,
  left: Map<string, number>,
  gone: Map<string, number>,
): Promise<void> {
  const { db } = ctx;
  if (!(await lockBenchesOf(ctx, [{ lines }]))) return;
  for (const piece of new Set(lines.map(({ id, productId }) => productId ?? id))) {
    const its = lines.filter(({ id, productId }) => (productId ?? id) === piece);
    const before = sumOf(its, ({ id }) => left.get(id) ?? 0);
    const after = before - sumOf(its, ({ id }) => gone.get(id) ?? 0);
    if (after === before) continue;
    const [product] = await db.select().from(products).where(eq(products.id, piece));
    const held = await db.select({ day: slots.day }).from(slots).where(heldBy(its)).orderBy(desc(slots.day));
    // In proportion, because the days of making may have been changed since the order.
    const work = (quantity: number) => (product?.leadDays ? daysToMake(product, quantity) : quantity);
    const kept = Math.ceil((held.length * work(after)) / work(before));
    const spare = held.slice(0, held.length - kept).map(({ day }) => day);
    await db.delete(slots).where(and(heldBy(its), inArray(slots.day, spare)));
  }
}
