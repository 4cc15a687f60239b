import { and, isNotNull, notInArray, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { dayInIndia } from '../../../contract/calendar';
import { UNDONE } from '../../../contract/parcelMoves';
import { DAYS_ON_THE_ROAD } from '../../../contract/workbench';
import { parcels } from './tables';

/** The business day of a moment, as `2026-12-25`. India has one offset all year. */
export const dayOf = (moment: SQLWrapper): SQL<string> =>
  sql`to_char(${moment} at time zone 'UTC' + interval '330 minutes', 'YYYY-MM-DD')`;

/** What the buyer of a parcel pays, less what they have been given back. */
export const parcelValue = sql<number>`(parcels.cost
  - (select coalesce(sum(refund.amount), 0) from refunds refund where refund.parcel_id = parcels.id))`;

export const isSale = and(
  isNotNull(parcels.confirmedAt),
  or(notInArray(parcels.status, [...UNDONE]), isNotNull(parcels.forfeitedAt)),
);

/** Spelt out, as these two are in their indexes: a prepared statement could not match a parameter to those. */
export const isUnshipped = sql`${parcels.status} in ('confirmed', 'in_making')`;
export const isShipped = sql`${parcels.status} = 'shipped'`;

/** A commission that is finished, and not yet paid in full. */
export const waitsForBuyer = sql`(${parcels.status} = 'in_making'
  and ${parcels.shownAt} is not null and ${parcels.balancePaidAt} is null)`;

/** It has not left, and the day has passed on which it had to, to arrive as promised. */
export const isLate = (now: Date): SQL =>
  sql`(${isUnshipped} and not ${waitsForBuyer} and ${parcels.deliveryFrom} < ${dayInIndia(now, DAYS_ON_THE_ROAD.least)})`;

export const isToMake = sql`(${isUnshipped} and ${parcels.balancePaidAt} is null and (${parcels.status} = 'in_making'
  or exists (select from order_lines line where line.parcel_id = parcels.id and line.stock_id is null)))`;

export const hasOpenClaim = sql`exists (select from claims where claims.parcel_id = parcels.id and claims.closed_at is null)`;
