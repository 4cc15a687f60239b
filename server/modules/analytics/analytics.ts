import {
  and,
  between,
  count,
  countDistinct,
  desc,
  eq,
  gte,
  isNotNull,
  lt,
  sql,
  sum,
  type SQL,
} from 'drizzle-orm';
import { DAY, dayInIndia, daysAfter, startInIndia } from '../../../contract/calendar';
import { sumOf } from '../../../contract/money';
import type { PeriodQuery } from '../../../contract/requests/shops';
import type { Analytics } from '../../../contract/wire/studio';
import type { Context } from '../../context';
import { invalid } from '../../refusals';
import { products } from '../catalog/tables';
import { dayOf, isSale, parcelValue } from '../orders/figures';
import { orderLines, parcels } from '../orders/tables';
import { shopViews } from './tables';

const LONGEST_PERIOD = 731;

interface Scope {
  from: string;
  to: string;
  artisanId: string | undefined;
}

const salesIn = ({ from, to, artisanId }: Scope): SQL | undefined =>
  and(
    isSale,
    gte(parcels.confirmedAt, startInIndia(from)),
    lt(parcels.confirmedAt, startInIndia(daysAfter(to, 1))),
    artisanId ? eq(parcels.artisanId, artisanId) : undefined,
  );

async function eachDay({ db }: Context, scope: Scope, length: number): Promise<Analytics['days']> {
  const sold = await db
    .select({
      day: dayOf(parcels.confirmedAt),
      sales: sum(parcelValue).mapWith(Number),
      // A shop has one parcel in an order.
      orders: scope.artisanId ? count() : countDistinct(parcels.orderId),
    })
    .from(parcels)
    .where(salesIn(scope))
    .groupBy(sql`1`);
  const seen = await db
    .select({ day: shopViews.day, views: sum(shopViews.views).mapWith(Number) })
    .from(shopViews)
    .where(
      and(
        between(shopViews.day, scope.from, scope.to),
        scope.artisanId ? eq(shopViews.artisanId, scope.artisanId) : undefined,
      ),
    )
    .groupBy(shopViews.day);
  return Array.from({ length }, (_, at) => {
    const day = daysAfter(scope.from, at);
    const isThen = (row: { day: string }) => row.day === day;
    return { day, sales: 0, orders: 0, views: 0, ...sold.find(isThen), ...seen.find(isThen) };
  });
}

function bestSellers({ db }: Context, scope: Scope): Promise<Analytics['bestSellers']> {
  const refunded = (column: string) =>
    sql`(select coalesce(sum(back.${sql.identifier(column)}), 0) from refund_lines back where back.line_id = ${orderLines.id})`;
  const units = sql`sum(${orderLines.quantity} - ${refunded('quantity')})`.mapWith(Number);
  const sales = sql`sum(${orderLines.total} - ${refunded('amount')})`.mapWith(Number);
  const best = db
    .select({ productId: orderLines.productId, units: units.as('units'), sales: sales.as('sales') })
    .from(orderLines)
    .innerJoin(parcels, eq(parcels.id, orderLines.parcelId))
    .where(and(salesIn(scope), isNotNull(orderLines.productId)))
    .groupBy(orderLines.productId)
    .having(sql`${units} > 0`)
    .orderBy(desc(sales), orderLines.productId)
    .limit(5)
    .as('best');
  const image = sql<string | null>`${products.images}[1]`;
  return db
    .select({ id: products.id, title: products.title, image, units: best.units, sales: best.sales })
    .from(best)
    .innerJoin(products, eq(products.id, best.productId))
    .orderBy(desc(best.sales), products.id);
}

const totalsOf = (days: Analytics['days']): Analytics['totals'] => ({
  sales: sumOf(days, ({ sales }) => sales),
  orders: sumOf(days, ({ orders }) => orders),
  views: sumOf(days, ({ views }) => views),
});

/** Of one artisan, or without one of the whole market. */
export async function getAnalytics(ctx: Context, query: PeriodQuery, artisanId?: string): Promise<Analytics> {
  const { to = dayInIndia(ctx.clock.now()), from = daysAfter(to, -29) } = query;
  const length = (Date.parse(to) - Date.parse(from)) / DAY + 1;
  if (length < 1)
    throw invalid('from', { en: 'The first day is after the last', hi: 'पहला दिन आखिरी दिन के बाद का है' });
  if (length > LONGEST_PERIOD)
    throw invalid('from', {
      en: 'A period can be at most two years',
      hi: 'अवधि ज़्यादा से ज़्यादा दो साल की हो सकती है',
    });

  const both = await eachDay(ctx, { from: daysAfter(from, -length), to, artisanId }, 2 * length);
  const days = both.slice(length);
  return {
    from,
    to,
    days,
    totals: totalsOf(days),
    before: totalsOf(both.slice(0, length)),
    bestSellers: await bestSellers(ctx, { from, to, artisanId }),
  };
}
