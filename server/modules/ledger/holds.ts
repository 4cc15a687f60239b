import { and, eq, notInArray, sql, type SQL } from 'drizzle-orm';
import { DAY, RETURN_DAYS } from '../../../contract/calendar';
import { UNDONE } from '../../../contract/parcelMoves';
import type { Context } from '../../context';
import { hasOpenClaim } from '../orders/figures';
import { parcels } from '../orders/tables';
import { ledgerEntries } from './tables';

/** Somebody disputes this parcel, or the payment for it. */
export const isFrozen = sql<boolean>`(${hasOpenClaim}
  or exists (select from chargebacks where chargebacks.order_id = parcels.order_id and chargebacks.status = 'open'))`;

/** The buyer may still get their money back, so it is not paid out yet. */
export function isHeld(now: Date): SQL<boolean> {
  const windowsClosed = new Date(now.getTime() - RETURN_DAYS * DAY).toISOString();
  // A deposit that the artisan keeps waits as long, in case the buyer complains.
  const endedAt = sql`coalesce(${parcels.forfeitedAt}, ${parcels.deliveredAt})`;
  return sql`((${notInArray(parcels.status, [...UNDONE])} or ${parcels.forfeitedAt} is not null)
    and (${endedAt} is null or ${endedAt} > ${windowsClosed} or ${isFrozen}))`;
}

export interface Balance {
  artisanId: string;
  pending: number;
  available: number;
}

/** Of one artisan, or of all. What a parcel leaves them owing counts at once; what it earns them may have to wait. */
export function balancesOf({ db, clock }: Context, artisanId?: string): Promise<Balance[]> {
  const byParcel = db
    .select({
      artisanId: sql<string>`${ledgerEntries.artisanId}`.as('artisan'),
      net: sql`-sum(${ledgerEntries.amount})`.as('net'),
      isHeld: sql`coalesce(${isHeld(clock.now())}, false)`.as('is_held'),
    })
    .from(ledgerEntries)
    .leftJoin(parcels, eq(parcels.id, ledgerEntries.parcelId))
    .where(
      and(
        eq(ledgerEntries.account, 'artisan_payable'),
        artisanId ? eq(ledgerEntries.artisanId, artisanId) : undefined,
      ),
    )
    .groupBy(ledgerEntries.artisanId, parcels.id)
    .as('by_parcel');
  const pending = sql`coalesce(sum(net) filter (where is_held and net > 0), 0)`;
  return db
    .select({
      artisanId: byParcel.artisanId,
      pending: sql`${pending}`.mapWith(Number),
      available: sql`sum(net) - ${pending}`.mapWith(Number),
    })
    .from(byParcel)
    .groupBy(sql`artisan`);
}
