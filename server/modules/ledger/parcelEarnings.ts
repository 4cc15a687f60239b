import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import type { Account } from '../../../contract/accounts';
import type { Paging } from '../../../contract/requests/fields';
import type { ParcelEarning } from '../../../contract/wire/money';
import type { Page } from '../../../contract/wire/shapes';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { returnDeadline } from '../claims/rights';
import { parcelCash } from '../orders/cash';
import { orders, parcels } from '../orders/tables';
import { payoutParcels, payouts } from '../payouts/tables';
import { isFrozen, isHeld } from './holds';

const credit = (...accounts: Account[]) =>
  sql`(select coalesce(-sum(entry.amount), 0) from ledger_entries entry
    where entry.order_id = parcels.order_id and entry.parcel_id = parcels.id and entry.account in ${accounts})`.mapWith(
    Number,
  );

/** Of a commission whose balance is not paid, only the deposit is on the books. */
const isBalanceUnpaid = sql<boolean>`(parcels.balance_paid_at is null
  and exists (select from order_lines line where line.parcel_id = parcels.id and line.stage is not null))`;

const ofLines = (amount: string) =>
  sql`(select sum(${sql.raw(amount)}) from order_lines line where line.parcel_id = parcels.id
    and (line.stage = 'deposit' or not ${isBalanceUnpaid}))`.mapWith(Number);

export async function listParcelEarnings(
  { db, clock }: Context,
  artisanId: string,
  paging: Paging,
): Promise<Page<ParcelEarning>> {
  const which = and(eq(parcels.artisanId, artisanId), isNotNull(parcels.bookedAt));
  const rows = await db
    .select({
      ...{
        parcel: parcels,
        number: orders.number,
        payout: payouts.number,
        isFrozen,
        isHeld: isHeld(clock.now()),
      },
      price: ofLines('line.price * line.quantity'),
      shipping: sql`case when ${isBalanceUnpaid} then 0 else ${parcels.shipping} end`.mapWith(Number),
      discount: ofLines('line.discount'),
      returned:
        sql`(select coalesce(sum(amount), 0) from refunds where refunds.order_id = parcels.order_id and refunds.parcel_id = parcels.id
          and (refunds.method <> 'unpaid' or not ${isBalanceUnpaid}))`.mapWith(Number),
      cashInHand: sql`case when ${orders.paymentMethod} = 'cod' then ${parcelCash} else 0 end`.mapWith(
        Number,
      ),
      coupons: credit('market_coupons'),
      commission: credit('commission', 'commission_gst'),
      withheld: credit('tcs', 'tds'),
      net: credit('artisan_payable'),
    })
    .from(parcels)
    .innerJoin(orders, eq(orders.id, parcels.orderId))
    .leftJoin(payoutParcels, eq(payoutParcels.parcelId, parcels.id))
    .leftJoin(payouts, eq(payouts.id, payoutParcels.payoutId))
    .where(which)
    .orderBy(desc(parcels.bookedAt), desc(parcels.sequence))
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const items = rows.map(({ parcel, coupons, isFrozen, isHeld, ...row }): ParcelEarning => {
    const waiting = isFrozen ? 'frozen' : 'pending';
    return {
      ...row,
      ...{ id: parcel.id, orderId: parcel.orderId, status: parcel.status },
      reimbursed: 0 - coupons,
      standing: row.payout ? 'settled' : isHeld && row.net > 0 ? waiting : 'available',
      availableAt:
        returnDeadline({ deliveredAt: parcel.forfeitedAt ?? parcel.deliveredAt })?.toISOString() ?? null,
      bookedAt: parcel.bookedAt?.toISOString() ?? '',
    };
  });
  return pageOf(items, await db.$count(parcels, which), paging);
}
