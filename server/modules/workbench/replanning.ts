import { and, eq, gt, gte } from 'drizzle-orm';
import { dayInIndia } from '../../../contract/calendar';
import type { BenchChanges, DaysLeftRequest } from '../../../contract/requests/workbench';
import { BENCH_LIMITS, isWorked } from '../../../contract/workbench';
import { inBatches } from '../../adapters/database/batches';
import { inTransaction, type Context } from '../../context';
import { notFound } from '../../refusals';
import { lockOrder } from '../orders/records';
import { orderLines, parcels } from '../orders/tables';
import { lockBenches, readBench } from './benches';
import { queueOf, selectQueued } from './queue';
import { breaksPromises, notInWorkshop, tooFarAhead } from './refusals';
import { layOut } from './schedule';
import { slots, workbenches } from './tables';
import { warnOfPromises } from './warnings';

interface DayOfWork {
  parcelId: string;
  lineId: string;
}

interface Replan {
  acceptDelays: boolean | undefined;
  calendar?: Omit<BenchChanges, 'acceptDelays'>;
  /** Changes the days of work that lie ahead, which come in their order. */
  revise?(ahead: DayOfWork[]): DayOfWork[];
}

/** In the caller's transaction, which a delay that was not accepted rolls back. */
async function replan(
  ctx: Context,
  artisanId: string,
  { acceptDelays, calendar, revise }: Replan,
): Promise<void> {
  const { db } = ctx;
  await lockBenches(ctx, [artisanId]);
  const queued = await selectQueued(ctx, queueOf(artisanId));
  const before = new Map(queued.map(({ id, leavesOn }) => [id, leavesOn]));
  await db
    .update(workbenches)
    .set({ ...calendar, artisanId })
    .where(eq(workbenches.artisanId, artisanId));

  const bench = await readBench(ctx, artisanId);
  // Today's work stays where it is, unless today has become a day off.
  const isAhead = isWorked(bench, bench.today) ? gt : gte;
  const moving = and(eq(slots.artisanId, artisanId), isAhead(slots.day, bench.today));
  const ahead = await db
    .select({ parcelId: orderLines.parcelId, lineId: slots.lineId })
    .from(slots)
    .innerJoin(orderLines, eq(orderLines.id, slots.lineId))
    .where(moving)
    .orderBy(slots.day, slots.place);
  await db.delete(slots).where(moving);
  for (const laid of inBatches(layOut(bench, revise?.(ahead) ?? ahead), 2000))
    await db.insert(slots).values(laid.map(({ lineId, day, place }) => ({ artisanId, lineId, day, place })));

  const delayed = (await selectQueued(ctx, queueOf(artisanId))).filter(
    ({ id, outlook, leavesOn, shipBy }) =>
      outlook !== 'on_time' && leavesOn > shipBy && leavesOn > (before.get(id) ?? shipBy),
  );
  if (delayed.length > 0 && !acceptDelays) throw breaksPromises(delayed);
  await warnOfPromises(ctx, artisanId);
}

export const changeBench = (ctx: Context, artisanId: string, changes: BenchChanges): Promise<void> =>
  inTransaction(ctx, (ctx) => {
    const now = ctx.clock.now();
    const { acceptDelays, places } = changes;
    if (changes.daysOff?.some((day) => day > dayInIndia(now, BENCH_LIMITS.daysAhead)))
      throw tooFarAhead('daysOff');
    const weekdays = changes.weekdays && [...new Set(changes.weekdays)].sort();
    const daysOff =
      changes.daysOff && [...new Set(changes.daysOff)].filter((day) => day >= dayInIndia(now)).sort();
    return replan(ctx, artisanId, { acceptDelays, calendar: { weekdays, daysOff, places } });
  });

/** For work that goes faster or slower than planned. The orders behind it move with it. */
export const setDaysLeft = (
  ctx: Context,
  artisanId: string,
  parcelId: string,
  { daysLeft, acceptDelays }: DaysLeftRequest,
): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const theirs = and(eq(parcels.id, parcelId), eq(parcels.artisanId, artisanId));
    const [found] = await ctx.db.select().from(parcels).where(theirs);
    if (!found) throw notFound('parcel');
    const parcel = (await lockOrder(ctx, found.orderId)).parcels.find(({ id }) => id === parcelId);
    const line = parcel?.lines.findLast(({ quantity, restocked }) => quantity > restocked);
    if (!line || !(parcel?.status === 'confirmed' || parcel?.status === 'in_making')) throw notInWorkshop();

    function revise(ahead: DayOfWork[], lineId: string): DayOfWork[] {
      const its = ahead.filter((day) => day.parcelId === parcelId);
      const spare = new Set(its.slice(daysLeft));
      const last = its.at(-1);
      const more = Array<DayOfWork>(Math.max(0, daysLeft - its.length)).fill(last ?? { parcelId, lineId });
      return ahead.toSpliced(last ? ahead.indexOf(last) + 1 : 0, 0, ...more).filter((day) => !spare.has(day));
    }
    await replan(ctx, artisanId, { acceptDelays, revise: (ahead) => revise(ahead, line.id) });
  });
