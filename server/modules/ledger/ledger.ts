import { and, eq, sql } from 'drizzle-orm';
import type { Account, LedgerEvent } from '../../../contract/accounts';
import { financialYear } from '../../../contract/calendar';
import { newId } from '../../adapters/database/columns';
import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { getShop } from '../artisans/shops';
import type { Shares } from '../tax/splitSale';
import { tdsOnYear } from '../tax/tds';
import { artisanYears, ledgerEntries } from './tables';
import type { Capture } from '../../adapters/gateway/gateway';

export type Subject = Pick<
  typeof ledgerEntries.$inferInsert,
  'orderId' | 'parcelId' | 'artisanId' | 'note' | 'reference'
>;

/** A debit is positive, a credit negative. */
type Amounts = Partial<Record<Account, number>>;

/** False if it had nothing to write, or its reference is in the ledger already. */
export async function post(
  { db, clock }: Context,
  event: LedgerEvent,
  subject: Subject,
  amounts: Amounts,
): Promise<boolean> {
  const posting = { postingId: newId(), event, ...subject, at: clock.now() };
  const entries = (Object.entries(amounts) as [Account, number][])
    .filter(([, amount]) => amount !== 0)
    .map(([account, amount]) => ({ ...posting, account, amount }));
  if (entries.length === 0) return false;
  return (
    (
      await db
        .insert(ledgerEntries)
        .values(entries)
        .onConflictDoNothing()
        .returning({ id: ledgerEntries.sequence })
    ).length > 0
  );
}

/** The gateway keeps its fee out of what it settles, and keeps it even if the payment is refunded. */
export const postPayment = (
  ctx: Context,
  orderId: string,
  { amount, fee = 0, feeGst = 0 }: Capture,
): Promise<boolean> =>
  post(
    ctx,
    'payment',
    { orderId },
    { gateway: amount - fee, gateway_fees: fee - feeGst, gateway_fees_gst: feeGst, buyer_funds: -amount },
  );

type YearSums = Omit<typeof artisanYears.$inferSelect, 'artisanId' | 'year' | 'withheld'>;

/** Adds to an artisan's sales for the year, and returns the TDS that this makes due, or frees. */
async function withhold(ctx: Context, artisanId: string, year: number, sums: YearSums): Promise<number> {
  const { pan } = await getShop(ctx, artisanId);
  const plus = (name: keyof YearSums) => [name, sql`${artisanYears[name]} + ${sums[name]}`] as const;
  const totals = only(
    await ctx.db
      .insert(artisanYears)
      .values({ artisanId, year, ...sums })
      .onConflictDoUpdate({
        target: [artisanYears.artisanId, artisanYears.year],
        set: Object.fromEntries((Object.keys(sums) as (keyof YearSums)[]).map(plus)),
      })
      .returning(),
  );
  const withheld = tdsOnYear(totals.gross, pan);
  await ctx.db
    .update(artisanYears)
    .set({ withheld })
    .where(and(eq(artisanYears.artisanId, artisanId), eq(artisanYears.year, year)));
  return withheld - totals.withheld;
}

export interface BookedSale {
  subject: { orderId: string; parcelId: string; artisanId: string };
  split: Shares;
  /** The market makes good its own coupon. An artisan's moves no money, and is noted in two accounts that cancel out. */
  coupon: { by: 'market' | 'artisan'; discount: number } | null;
  /** With cash on delivery the artisan already holds the money, and owes the market its part. */
  marketCollects: boolean;
  bookedAt: Date;
}

export async function postSale(
  ctx: Context,
  event: 'sale' | 'sale_reversed',
  sale: BookedSale,
): Promise<void> {
  const { subject, split } = sale;
  const sign = event === 'sale' ? 1 : -1;
  const inArtisansHands = sale.marketCollects ? 0 : split.total;
  const borneBy = (issuer: string) => (sale.coupon?.by === issuer ? sign * sale.coupon.discount : 0);
  const tds = await withhold(ctx, subject.artisanId, financialYear(sale.bookedAt), {
    gross: sign * split.gross,
    paid: sign * split.total,
    commission: sign * split.commission,
    commissionGst: sign * split.commissionGst,
    marketCoupons: borneBy('market'),
  });
  await post(ctx, event, subject, {
    buyer_funds: sign * (split.total - inArtisansHands),
    artisan_payable: tds - sign * (split.proceeds - inArtisansHands) - borneBy('market'),
    market_coupons: borneBy('market'),
    artisan_coupons: borneBy('artisan'),
    prices_forgone: -borneBy('artisan'),
    commission: -sign * split.commission,
    commission_gst: -sign * split.commissionGst,
    tcs: -sign * split.tcs,
    tds: -tds,
  });
}

/** What the market owes an artisan. It is negative while they owe the market. */
export async function owedTo({ db }: Context, artisanId: string): Promise<number> {
  const { owed } = only(
    await db
      .select({ owed: sql`coalesce(-sum(${ledgerEntries.amount}), 0)`.mapWith(Number) })
      .from(ledgerEntries)
      .where(and(eq(ledgerEntries.artisanId, artisanId), eq(ledgerEntries.account, 'artisan_payable'))),
  );
  return owed;
}
