import { and, eq, gt, inArray, sql } from 'drizzle-orm';
import { dayInIndia } from '../../../contract/calendar';
import type { DateRange } from '../../../contract/wire/shapes';
import { daysToMake, WEEKDAYS } from '../../../contract/workbench';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import type { Context } from '../../context';
import type { Listing } from '../catalog/cards';
import { checkWorkDays } from './refusals';
import { deliveryFor, type Bench } from './schedule';
import { slots, workbenches } from './tables';

export type Benches = (artisanId: string) => Bench;

const benchesOf = builtOnce((db, artisanIds: Given<string>[]) =>
  db.select().from(workbenches).where(inArray(workbenches.artisanId, artisanIds)),
);

const takenAfter = builtOnce((db, artisanIds: Given<string>[], today: Given<string>) =>
  db
    .select({ artisanId: slots.artisanId, day: slots.day, places: sql<number[]>`array_agg(${slots.place})` })
    .from(slots)
    .where(and(inArray(slots.artisanId, artisanIds), gt(slots.day, today)))
    .groupBy(slots.artisanId, slots.day),
);

/** Reads these shops' calendars and queues in two statements, however many they are. */
export async function readBenches({ db, clock }: Context, artisanIds: string[]): Promise<Benches> {
  const today = dayInIndia(clock.now());
  const rows = await benchesOf(db, artisanIds);
  const benches = new Map<string, Bench>(
    rows.map((row) => [row.artisanId, { ...row, today, taken: new Map() }]),
  );
  if (rows.length > 0) {
    const days = await takenAfter(db, [...benches.keys()], today);
    for (const { artisanId, day, places } of days) benches.get(artisanId)?.taken.set(day, places);
  }
  return (id) => benches.get(id) ?? { today, weekdays: WEEKDAYS, daysOff: [], places: 1, taken: new Map() };
}

export const readBench = async (ctx: Context, artisanId: string): Promise<Bench> =>
  (await readBenches(ctx, [artisanId]))(artisanId);

export async function deliveryOf(
  ctx: Context,
  { product, shop }: Listing,
  quantity: number,
): Promise<DateRange> {
  checkWorkDays(daysToMake(product, quantity));
  return deliveryFor(await readBench(ctx, shop.id), shop.dispatchDays, [{ product, quantity }]);
}

/** Makes changes to these queues take turns, until the caller's transaction ends. It comes after stock's lock. */
export async function lockBenches({ db }: Context, artisanIds: string[]): Promise<void> {
  for (const artisanId of [...new Set(artisanIds)].sort()) {
    await db
      .insert(workbenches)
      .values({ artisanId })
      .onConflictDoUpdate({ target: workbenches.artisanId, set: { artisanId } });
  }
}

export async function eraseDaysOff({ db }: Context, artisanId: string): Promise<void> {
  await db.update(workbenches).set({ daysOff: [] }).where(eq(workbenches.artisanId, artisanId));
}
