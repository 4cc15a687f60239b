import { sql, type SQL } from 'drizzle-orm';
import { daysAfter } from '../../../contract/calendar';
import { DAYS_ON_THE_ROAD, type Outlook } from '../../../contract/workbench';
import type { Given } from '../../adapters/database/builtOnce';
import { waitsForBuyer } from '../orders/figures';

// These are columns of `parcels`. They name their tables in full, because Drizzle leaves that out where a query has one.

type Day = string | Given<string>;

const itsSlots = sql`slots join order_lines line on line.id = slots.line_id where line.parcel_id = parcels.id`;

export const holdsSlots = sql`exists (select from ${itsSlots})`;
export const firstSlot = sql`(select min(slots.day) from ${itsSlots})`;
export const lastSlot = sql`(select max(slots.day) from ${itsSlots})`;

export const slotsAfter = (day: string): SQL<number> =>
  sql`(select count(*)::int from ${itsSlots} and slots.day > ${day})`;

export const nextSlotAfter = (day: string): SQL<string | null> =>
  sql`(select min(slots.day)::text from ${itsSlots} and slots.day > ${day})`;

/** The day on which it must leave, to arrive as promised. */
export const shipBy = sql`(parcels.delivery_from - ${DAYS_ON_THE_ROAD.least}::int)`;

/** Each day off can put it a week further, at most. */
const firstWorkedDay = (from: Day): SQL => sql`coalesce((
  select ${from}::date + step from workbenches bench, generate_series(0, 7 * cardinality(bench.days_off) + 6) step
  where bench.artisan_id = parcels.artisan_id
    and extract(dow from ${from}::date + step)::int = any(bench.weekdays) and ${from}::date + step <> all(bench.days_off)
  order by step limit 1), ${from}::date)`;

/** The first day on which a parcel that is still in the workshop can leave. */
export const leavesOn = (today: Day): SQL => sql`greatest(${lastSlot}, ${firstWorkedDay(today)})`;

export const isBehind = (today: Day): SQL => sql`(not ${waitsForBuyer} and ${leavesOn(today)} > ${shipBy})`;

export const outlook = (today: string): SQL<Outlook> => sql`(case
  when ${waitsForBuyer} then 'on_time'
  when ${shipBy} < ${today} then 'missed'
  when ${isBehind(today)} then 'at_risk'
  when ${shipBy} < ${firstWorkedDay(daysAfter(today, 2))} then 'due'
  else 'on_time' end)`;

export const asDay = (date: SQL): SQL<string> => sql`${date}::text`;
