import { sql, type SQLWrapper } from 'drizzle-orm';
import type { MarketShare } from '../../../contract/wire/shares';
import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { artisanYears as years } from '../ledger/tables';
import { shareOf } from './shares';

const all = (column: SQLWrapper) => sql`coalesce(sum(${column}), 0)`.mapWith(Number);

/** Reads a row for each artisan and year, however many orders there have been. */
export async function marketShare({ db }: Context): Promise<MarketShare> {
  const { coupons, workshops, ...sales } = only(
    await db
      .select({
        total: all(years.paid),
        gross: all(years.gross),
        commission: all(years.commission),
        commissionGst: all(years.commissionGst),
        coupons: all(years.marketCoupons),
        workshops: sql`count(distinct ${years.artisanId}) filter (where ${years.paid} > 0)`.mapWith(Number),
      })
      .from(years),
  );
  const { price, artisan, marketplace, tax } = shareOf(sales);
  return { price, artisan: artisan + coupons, marketplace: marketplace - coupons, tax, coupons, workshops };
}

const LARGE = 500;
const KEPT_FOR = 60_000;

/** With hundreds of workshops the sum is slow to work out and slow to move, so each server keeps it for a minute. */
export function keptMarketShare(ctx: Context): () => Promise<MarketShare> {
  let kept: { share: MarketShare; until: number } | undefined;
  return async () => {
    const now = ctx.clock.now().getTime();
    if (kept && kept.until > now) return kept.share;
    const share = await marketShare(ctx);
    kept = share.workshops >= LARGE ? { share, until: now + KEPT_FOR } : undefined;
    return share;
  };
}
