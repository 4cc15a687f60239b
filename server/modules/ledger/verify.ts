import { sql } from 'drizzle-orm';
import type { Verdict } from '../../../contract/wire/money';
import type { Context } from '../../context';

const MOST_NAMED = 20;

const total = (column: string, from: string): string => `(select coalesce(sum(${column}), 0) from ${from})`;
const parcelTotal = `(parcels.shipping + ${total('total', 'order_lines where parcel_id = parcels.id')})`;
const ofOrder = (which: string): string =>
  total('amount', `ledger_entries where order_id = orders.id and ${which}`);
const rowsTotal = total(`(row ->> 'total')::bigint`, `jsonb_array_elements(content -> 'rows') row`);

/** Each finds what is wrong, as sentences. Amounts are paise. */
const CHECKS = [
  `select format('Posting %s does not balance: it is off by %s paise', posting_id, sum(amount))
    from ledger_entries group by posting_id having sum(amount) <> 0`,

  `select format('Order %s totals %s paise, but its parcels add up to %s', number, total, parts)
    from (select number, total, ${total(parcelTotal, 'parcels where order_id = orders.id')} parts from orders) sums
    where total <> parts`,

  `select format('Order %s has a line or a shipping fee whose price, discount and tax do not add up', number)
    from orders join parcels on parcels.order_id = orders.id
    where shipping <> taxable + cgst + sgst + igst or cost <> ${parcelTotal}
      or exists (select from order_lines line where parcel_id = parcels.id
      and (line.total <> price * quantity - discount or line.total <> line.taxable + line.cgst + line.sgst + line.igst))`,

  `select format('Payment %s of %s paise has refunds of %s', gateway_payment_id, payments.amount, sum(refunds.amount))
    from payments join refunds on refunds.payment_id = payments.id
    group by payments.id having sum(refunds.amount) > payments.amount`,

  `select format('Order %s has a parcel that was refunded for more than it cost', number)
    from orders join parcels on parcels.order_id = orders.id
    where ${total('amount', 'refunds where order_id = orders.id and parcel_id = parcels.id')} > ${parcelTotal}`,

  `select format('More of “%s” was refunded or restocked than was ordered (line %s)', title, id)
    from order_lines left join (select line_id, sum(quantity) units from refund_lines group by line_id) back on line_id = id
    where greatest(restocked, units) > quantity`,

  `select format('Stock %s is negative: %s', id, available) from stocks where available < 0`,

  `select format('The %s series of %s for %s has a gap: %s numbers were given out, and %s documents exist',
      kind, coalesce(name, 'the market'), year, coalesce(last, 0), coalesce(issued, 0))
    from document_series
    full join (select issuer, kind, year, count(*) issued, max(serial) highest from documents group by 1, 2, 3) counted
      using (issuer, kind, year)
    left join artisans on artisans.id = issuer
    where last is distinct from issued or last is distinct from highest`,

  `select format('Order %s has a confirmed parcel whose invoice is missing, or is for another amount', orders.number)
    from orders join parcels on parcels.order_id = orders.id
    where confirmed_at is not null and ${parcelTotal} is distinct from
      (select sum(${rowsTotal}) from documents where parcel_id = parcels.id and refund_id is null)`,

  `select format('Order %s has a refund whose credit note is missing, or is for another amount', orders.number)
    from orders join refunds on refunds.order_id = orders.id
    where parcel_id is not null and amount is distinct from (select ${rowsTotal} from documents where refund_id = refunds.id)`,

  `select format('Order %s: the ledger holds %s paise for the buyer, whose open refunds come to %s', number, held, owed)
    from (select number, -${ofOrder(`account = 'buyer_funds'`)} held,
      ${total('amount', `refunds where order_id = orders.id and status <> 'processed'`)} owed from orders) sums
    where held <> owed`,

  `select format('Order %s: the ledger has %s paise of payments, and the gateway captured %s', number, booked, captured)
    from (select number, -${ofOrder(`account = 'buyer_funds' and event = 'payment'`)} booked,
      ${total('amount', 'payments where order_id = orders.id')} captured from orders) sums
    where booked <> captured`,

  `select format('Order %s is a commission whose stages come to %s paise so far, but its payments to %s', number, due, paid)
    from (select number, ${total('amount', 'payments where order_id = orders.id and applied')} paid,
        case when balance_paid_at is not null then orders.total when confirmed_at is not null then deposit.total else 0 end due
      from orders join parcels on parcels.order_id = orders.id
      join order_lines deposit on deposit.parcel_id = parcels.id and stage = 'deposit') sums
    where due <> paid`,

  `select format('Order %s is a commission that was shipped before its balance was paid', number)
    from orders join parcels on parcels.order_id = orders.id join order_lines on parcel_id = parcels.id and stage = 'balance'
    where shipped_at is not null and balance_paid_at is null`,

  `select format('%s: the ledger has %s paise paid out, and the payouts come to %s', name, booked, made)
    from (select name, ${total('amount', `ledger_entries where artisan_id = artisans.id and account = 'artisan_payable' and event like 'payout%'`)} booked,
      ${total('amount', `payouts where artisan_id = artisans.id and status in ('pending', 'paid')`)} made from artisans) sums
    where booked <> made`,

  `select format('%s: the ledger has %s paise on its way, and the pending payouts come to %s', name, booked, pending)
    from (select name, -${total('amount', `ledger_entries where artisan_id = artisans.id and account = 'payouts_in_transit'`)} booked,
      ${total('amount', `payouts where artisan_id = artisans.id and status = 'pending'`)} pending from artisans) sums
    where booked <> pending`,

  `select format('%s: the ledger has %s paise of TDS, and the yearly totals %s', name, booked, due)
    from (select name, -${total('amount', `ledger_entries where artisan_id = artisans.id and account = 'tds'`)} booked,
      ${total('withheld', 'artisan_years where artisan_id = artisans.id')} due from artisans) sums
    where booked <> due`,

  `select format('%s: the ledger has %s paise of commission and its GST, less coupons, and the yearly totals %s', name, booked, summed)
    from (select name,
      -${total('amount', `ledger_entries where artisan_id = artisans.id and account in ('commission', 'commission_gst', 'market_coupons')`)} booked,
      ${total('commission + commission_gst - market_coupons', 'artisan_years where artisan_id = artisans.id')} summed from artisans) sums
    where booked <> summed`,
];

const ALL_CHECKS = sql.raw(
  `(${CHECKS.map((check, at) => `select ${at}, * from (${check}) one`).join(' union all ')}) found (at, problem)`,
);

/** One statement reads one snapshot, so this can run while the market trades. */
export async function verifyBooks({ db }: Context): Promise<Verdict> {
  const failed = await db
    .select({ found: sql<string[]>`array_agg(problem)` })
    .from(ALL_CHECKS)
    .groupBy(sql`at`)
    .orderBy(sql`at`)
    .prepare('verify_books')
    .execute();
  const problems = failed.flatMap(({ found }) =>
    found.length > MOST_NAMED
      ? [...found.slice(0, MOST_NAMED), `…and ${found.length - MOST_NAMED} more like it`]
      : found,
  );
  return { checks: CHECKS.length, problems };
}
