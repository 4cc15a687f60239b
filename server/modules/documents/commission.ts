import { and, desc, eq, inArray, isNotNull, max, not, notExists, sql, type SQL } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Account, LedgerEvent } from '../../../contract/accounts';
import { monthName } from '../../../contract/documents';
import { sumOf } from '../../../contract/money';
import type { Paging } from '../../../contract/requests/fields';
import type { CommissionInvoice } from '../../../contract/wire/documents';
import type { Page } from '../../../contract/wire/shapes';
import { realClockOf } from '../../adapters/clock';
import { only } from '../../adapters/database/database';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import { inTransaction, type Context } from '../../context';
import { lockShop } from '../artisans/shops';
import type { ArtisanRow } from '../artisans/tables';
import { ledgerEntries as entries } from '../ledger/tables';
import { marketSettings } from '../market/marketSettings';
import { GST_ON_COMMISSION } from '../tax/splitSale';
import { issue, sellerAt } from './issuing';
import { isByEndOf, isIn, monthBefore, monthOf, monthOfSql } from './months';
import { documents, invoicedMonths, type DocumentContent, type DocumentRow, type Party } from './tables';

/** Other support services, which is where marketplaces commonly put their commission. */
const SAC = '998599';

/** A sale that was stamped just before midnight has this long to be committed. */
const SETTLING_TIME = 10 * 60_000;

/** What the ledger charged an artisan in a month, and what it gave back. All are paise. */
export interface Commission {
  charged: number;
  chargedGst: number;
  returned: number;
  returnedGst: number;
}

/** The rows add up to the ledger's own figures. The GST of a sale is even, so it halves exactly. */
export function commissionRows(
  { charged, chargedGst, returned, returnedGst }: Commission,
  month: string,
  sameState: boolean,
): { isCredit: boolean; rows: DocumentRow[] } {
  const isCredit = returned + returnedGst > charged + chargedGst;
  const onSales = { what: `on sales in ${monthName(month)}`, taxable: charged, gst: chargedGst };
  const onRefunds = { what: `given back in ${monthName(month)}`, taxable: returned, gst: returnedGst };
  const [more, less] = isCredit ? [onRefunds, onSales] : [onSales, onRefunds];
  const row = (title: string, taxable: number, gst: number): DocumentRow => ({
    ...{ title, hsn: SAC, quantity: null, price: taxable + gst, discount: 0, total: taxable + gst },
    ...{ rate: GST_ON_COMMISSION, taxable, igst: sameState ? 0 : gst },
    ...{ cgst: sameState ? gst / 2 : 0, sgst: sameState ? gst / 2 : 0 },
  });
  const rows = [
    row(`Commission ${more.what}`, more.taxable, more.gst),
    row(`Less commission ${less.what}`, 0 - less.taxable, 0 - less.gst),
  ];
  return { isCredit, rows: rows.filter(({ taxable, total }) => taxable !== 0 || total !== 0) };
}

const theirs = (artisanId: string, issuer: string) =>
  and(eq(documents.artisanId, artisanId), eq(documents.issuer, issuer));

/** An erased shop has no details left but those on its own invoices. */
async function billedAs({ db }: Context, shop: ArtisanRow): Promise<Party> {
  if (shop.state) return sellerAt(shop, shop);
  const latest = db
    .select()
    .from(documents)
    .where(theirs(shop.id, shop.id))
    .orderBy(desc(documents.sequence));
  return only(await latest.limit(1)).content.from;
}

/** The invoices that charged the commission which this month gave back. */
async function correctedIn(
  { db }: Context,
  artisanId: string,
  month: string,
): Promise<DocumentContent['against']> {
  const sale = alias(entries, 'sale');
  const monthsOfSale = db
    .select({ month: monthOfSql(sale.at) })
    .from(entries)
    .innerJoin(
      sale,
      and(eq(sale.orderId, entries.orderId), eq(sale.parcelId, entries.parcelId), eq(sale.event, 'sale')),
    )
    .where(
      and(eq(entries.artisanId, artisanId), eq(entries.event, 'sale_reversed'), isIn(entries.at, month)),
    );
  const invoices = await db
    .select()
    .from(documents)
    .where(
      and(
        theirs(artisanId, 'market'),
        eq(documents.kind, 'commission'),
        inArray(documents.month, monthsOfSale),
      ),
    )
    .orderBy(documents.month);
  return invoices.map(({ number, issuedAt }) => ({ number, issuedAt: issuedAt.toISOString() }));
}

function unbilled({ db }: Context, after: string | null, through: string) {
  const moved = (event: LedgerEvent, account: Account) =>
    sql`coalesce(sum(${entries.amount}) filter (where ${entries.event} = ${event} and ${entries.account} = ${account}), 0)`;
  const [artisanId, month] = [sql<string>`${entries.artisanId}`, monthOfSql(entries.at)];
  const invoiced = db
    .select({ id: documents.id })
    .from(documents)
    .where(and(eq(documents.artisanId, entries.artisanId), eq(documents.month, month)));
  return db
    .select({
      ...{ artisanId, month },
      charged: sql`-${moved('sale', 'commission')}`.mapWith(Number),
      chargedGst: sql`-${moved('sale', 'commission_gst')}`.mapWith(Number),
      returned: moved('sale_reversed', 'commission').mapWith(Number),
      returnedGst: moved('sale_reversed', 'commission_gst').mapWith(Number),
    })
    .from(entries)
    .where(
      and(
        inArray(entries.account, ['commission', 'commission_gst']),
        isNotNull(entries.artisanId),
        isByEndOf(entries.at, through),
        after ? not(isByEndOf(entries.at, after)) : undefined,
        notExists(invoiced),
      ),
    )
    .groupBy(artisanId, month)
    .orderBy(month, artisanId);
}

/** For each artisan and ended month that has none yet. A month that gave back more than it charged gets a credit note. */
export async function issueCommissionInvoices(ctx: Context): Promise<void> {
  const { registration: from } = await marketSettings(ctx);
  if (!from) return;
  // A demo's clock can be put back into a month, whose later sales would then never be invoiced.
  const now = realClockOf(ctx.clock).now();
  const ended = monthBefore(monthOf(new Date(now.getTime() - SETTLING_TIME)));
  const { done } = only(await ctx.db.select({ done: max(invoicedMonths.month) }).from(invoicedMonths));
  if (done && done >= ended) return;
  for (const { artisanId, month, ...commission } of await unbilled(ctx, done, ended)) {
    if (commission.charged === commission.returned && commission.chargedGst === commission.returnedGst)
      continue;
    await inTransaction(ctx, async (ctx) => {
      const billTo = await billedAs(ctx, await lockShop(ctx, artisanId));
      if (await ctx.db.$count(documents, and(theirs(artisanId, 'market'), eq(documents.month, month))))
        return;
      const { isCredit, rows } = commissionRows(commission, month, billTo.state === from.state);
      const against = isCredit ? await correctedIn(ctx, artisanId, month) : undefined;
      await issue(ctx, {
        ...{ issuer: 'market', kind: isCredit ? 'credit_note' : 'commission', artisanId, month },
        content: { from, billTo, shipTo: billTo, against, rows },
      });
    });
  }
  await ctx.db.insert(invoicedMonths).values({ month: ended }).onConflictDoNothing();
}

export async function listCommissionInvoices(
  { db }: Context,
  whose: SQL,
  paging: Paging,
): Promise<Page<CommissionInvoice>> {
  const which = and(eq(documents.issuer, 'market'), whose);
  const found = await db
    .select()
    .from(documents)
    .where(which)
    .orderBy(desc(documents.month), documents.sequence)
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const items = found.map(({ id, kind, number, month, content: { billTo, rows } }) => ({
    ...{ id, kind, number, month: month ?? '', artisan: billTo.name },
    total: sumOf(rows, ({ total }) => (kind === 'credit_note' ? -total : total)),
  }));
  return pageOf(items, await db.$count(documents, which), paging);
}
