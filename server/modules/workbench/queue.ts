import { and, count, eq, gte, inArray, or, sql, type SQL } from 'drizzle-orm';
import { dayInIndia } from '../../../contract/calendar';
import type { Paging } from '../../../contract/requests/fields';
import type { Parcel } from '../../../contract/wire/orders';
import type { Page } from '../../../contract/wire/shapes';
import type { QueuedParcel, Workbench } from '../../../contract/wire/workbench';
import { arrivalFrom, type Outlook } from '../../../contract/workbench';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { isUnshipped } from '../orders/figures';
import { orderLines, orders, parcels } from '../orders/tables';
import { readBench } from './benches';
import { asDay, holdsSlots, isBehind, leavesOn, nextSlotAfter, outlook, shipBy, slotsAfter } from './outlook';
import { finishOf } from './schedule';
import { promises, slots } from './tables';

const isWaiting = or(isUnshipped, and(eq(parcels.status, 'pending_payment'), holdsSlots));

export const queueOf = (artisanId: string): SQL | undefined =>
  and(eq(parcels.artisanId, artisanId), isWaiting);

const contents = sql<string>`coalesce((
  select string_agg(line.quantity - line.restocked || ' × ' || line.title, ', ' order by line.sequence)
  from order_lines line
  where line.parcel_id = parcels.id and line.quantity > line.restocked and line.stage is distinct from 'deposit'), '')`;

/** The earliest promise comes first. */
export function selectQueued({ db, clock }: Context, which: SQL | undefined) {
  const today = dayInIndia(clock.now());
  return db
    .select({
      ...{ id: parcels.id, status: parcels.status, order: orders, number: orders.number, contents },
      ...{ daysLeft: slotsAfter(today), nextDay: nextSlotAfter(today), outlook: outlook(today) },
      ...{ leavesOn: asDay(leavesOn(today)), shipBy: asDay(shipBy) },
      ...{ neededBy: promises.neededBy, seller: parcels.seller },
    })
    .from(parcels)
    .innerJoin(orders, eq(orders.id, parcels.orderId))
    .leftJoin(promises, eq(promises.parcelId, parcels.id))
    .where(which)
    .orderBy(parcels.deliveryFrom, parcels.sequence);
}
export type Queued = Awaited<ReturnType<typeof selectQueued>>[number];

export async function listQueue(
  ctx: Context,
  artisanId: string,
  paging: Paging,
): Promise<Page<QueuedParcel>> {
  const items = await selectQueued(ctx, queueOf(artisanId)).limit(paging.limit).offset(offsetOf(paging));
  return pageOf(items, await ctx.db.$count(parcels, queueOf(artisanId)), paging);
}

export async function getWorkbench(ctx: Context, artisanId: string): Promise<Workbench> {
  const { db } = ctx;
  const bench = await readBench(ctx, artisanId);
  const { today, weekdays, daysOff, places } = bench;
  const booked = await db
    .select({ day: slots.day, orders: sql<string[]>`array_agg(${orders.number} order by ${slots.place})` })
    .from(slots)
    .innerJoin(orderLines, eq(orderLines.id, slots.lineId))
    .innerJoin(parcels, eq(parcels.id, orderLines.parcelId))
    .innerJoin(orders, eq(orders.id, parcels.orderId))
    .where(and(eq(slots.artisanId, artisanId), gte(slots.day, today)))
    .groupBy(slots.day)
    .orderBy(slots.day);
  const tallies = await db
    .select({ outlook: outlook(today), count: count() })
    .from(parcels)
    .where(and(eq(parcels.artisanId, artisanId), isUnshipped))
    .groupBy(sql`1`);
  const tally = (wanted: Outlook) => tallies.find(({ outlook }) => outlook === wanted)?.count ?? 0;
  return {
    ...{ today, weekdays, places, booked },
    daysOff: daysOff.filter((day) => day >= today),
    nextFree: finishOf(bench, 1),
    outlooks: { due: tally('due'), at_risk: tally('at_risk'), missed: tally('missed') },
  };
}

type Dates = Pick<Parcel, 'neededBy' | 'delayedTo'>;

const neededAndDelayed = builtOnce((db, parcelIds: Given<string>[], today: Given<string>) => {
  const delayed = sql<
    string | null
  >`case when ${isWaiting} and ${isBehind(today)} then ${asDay(leavesOn(today))} end`;
  return db
    .select({ id: parcels.id, neededBy: promises.neededBy, delayed })
    .from(parcels)
    .leftJoin(promises, eq(promises.parcelId, parcels.id))
    .where(inArray(parcels.id, parcelIds));
});

/** What an order's page says of its parcels' dates, beside the promise. */
export async function datesOf({ db, clock }: Context, parcelIds: string[]): Promise<(id: string) => Dates> {
  const rows = await neededAndDelayed(db, parcelIds, dayInIndia(clock.now()));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return (id) => {
    const { neededBy = null, delayed } = byId.get(id) ?? {};
    return { neededBy, delayedTo: delayed ? arrivalFrom(delayed) : null };
  };
}
