import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Account, LedgerEvent } from '../../../contract/accounts';
import { financialYear } from '../../../contract/calendar';
import { brought, builtOnce, insertBuiltOnce, type Given } from '../../adapters/database/builtOnce';
import { newId } from '../../adapters/database/columns';
import { only } from '../../adapters/database/database';
import { together, type Context } from '../../context';
import { gathered } from '../../gathering';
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

const addEntries = insertBuiltOnce(ledgerEntries, (insert) =>
  insert.onConflictDoNothing().returning({ id: ledgerEntries.sequence }),
);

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
  return entries.length > 0 && (await addEntries(db, ...entries)).length > 0;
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

const SUMS = ['gross', 'paid', 'commission', 'commissionGst', 'marketCoupons'] as const;
type YearSums = Record<(typeof SUMS)[number], number>;

const addToYear = insertBuiltOnce(artisanYears, (insert) =>
  insert
    .onConflictDoUpdate({
      target: [artisanYears.artisanId, artisanYears.year],
      set: Object.fromEntries(
        SUMS.map((name) => [name, sql`${artisanYears[name]} + ${brought(artisanYears[name])}`]),
      ),
    })
    .returning(),
);

const setWithheld = builtOnce((db, artisanId: Given<string>, year: Given<number>, withheld: Given<number>) =>
  db
    .update(artisanYears)
    .set({ withheld: sql`${withheld}` })
    .where(and(eq(artisanYears.artisanId, artisanId), eq(artisanYears.year, year))),
);

/** Adds to an artisan's sales for the year, and returns the TDS that this makes due, or frees. */
async function withhold(ctx: Context, artisanId: string, year: number, sums: YearSums): Promise<number> {
  const [{ pan }, totals] = await together(ctx, (ctx) => [
    getShop(ctx, artisanId),
    addToYear(ctx.db, { artisanId, year, ...sums }).then(only),
  ]);
  const withheld = tdsOnYear(totals.gross, pan);
  if (withheld !== totals.withheld) await setWithheld(ctx.db, artisanId, year, withheld);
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
export const owedTo = gathered(async ({ db }, all: string[]) => {
  const sums = await db
    .select({ id: ledgerEntries.artisanId, owed: sql`-sum(${ledgerEntries.amount})`.mapWith(Number) })
    .from(ledgerEntries)
    .where(and(inArray(ledgerEntries.artisanId, all), eq(ledgerEntries.account, 'artisan_payable')))
    .groupBy(ledgerEntries.artisanId);
  return (artisanId) => sums.find(({ id }) => id === artisanId)?.owed ?? 0;
});
