import { sql, type SQL } from 'drizzle-orm';
import { DAY, dayInIndia, daysAfter } from '../../../contract/calendar';
import { DAYS_ON_THE_ROAD } from '../../../contract/workbench';
import { artisans } from '../artisans/tables';
import { products } from '../catalog/tables';

/** The working days of `bench` from one day through another. It counts by weekday, so a year costs what a week does. */
const workedDays = (from: SQL, to: SQL): SQL => sql`(
  (select sum(greatest(0, ${to} - ${from} + 7 - (weekday + 7 - extract(dow from ${from})::int) % 7) / 7)
    from unnest(bench.weekdays) weekday)
  - (select count(*) from unnest(bench.days_off) day_off
    where day_off between ${from} and ${to} and extract(dow from day_off)::int = any(bench.weekdays)))`;

/**
 * Whether `deliveryFor` one piece ends by this day. It needs the join to the shop. Neither subquery refers to the piece,
 * so each bench is worked out once for the statement, and a piece costs one look-up.
 */
export function arrivesBy(day: string, now: Date): SQL {
  const leaveBy = daysAfter(day, -DAYS_ON_THE_ROAD.most);
  const span = sql`${(Date.parse(leaveBy) - Date.parse(dayInIndia(now))) / DAY}::int`;
  const [today, last] = [sql`${dayInIndia(now)}::date`, sql`${leaveBy}::date`];
  const fullDays = sql`(select count(*) from slots where slots.artisan_id = bench.artisan_id
    and slots.day > ${today} and slots.day <= ${last}
    and case when bench.places = 1 then true else slots.place = bench.places - 1 and bench.places =
      (select count(*) from slots taken where taken.artisan_id = slots.artisan_id and taken.day = slots.day) end)`;
  const freeDays = sql`(select jsonb_object_agg(bench.artisan_id, ${workedDays(sql`(${today} + 1)`, last)} - ${fullDays})
    from workbenches bench)`;
  const closedShops = sql`(select shop.id from workbenches bench join artisans shop on shop.id = bench.artisan_id
    where ${workedDays(sql`(${today} + shop.dispatch_days)`, last)} = 0)`;
  return sql`(case when ${products.leadDays} is null
    then ${artisans.dispatchDays} <= ${span} and ${artisans.id} not in ${closedShops}
    else ${products.leadDays} <= coalesce((${freeDays} -> ${artisans.id})::int, ${span}) end)`;
}
