import { and, asc, count, desc, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { dayInIndia } from '../../../contract/calendar';
import type { Sort } from '../../../contract/choices';
import type { ProductQuery } from '../../../contract/requests/catalog';
import type { Paging } from '../../../contract/requests/fields';
import type { ProductPage } from '../../../contract/wire/catalog';
import { BENCH_LIMITS } from '../../../contract/workbench';
import { only } from '../../adapters/database/database';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { artisans } from '../artisans/tables';
import { withMirror } from '../mirror/current';
import { pageFrom } from '../mirror/lists';
import { matchFor, type Match } from '../search/match';
import { noteMiss } from '../search/misses';
import { readQuery, type Query } from '../search/terms';
import { arrivesBy } from '../workbench/arrivesBy';
import { tooFarAhead } from '../workbench/refusals';
import { cardsOf, itsShop, listing, onSale } from './cards';
import { facetsOf } from './facets';
import { filtersOf, hasStock } from './filters';
import { products } from './tables';

/** What a query asks for apart from its filters, so what its facets count within. */
const scopeOf = ({ id, artisan }: ProductQuery, match?: Match): SQL | undefined =>
  and(
    onSale,
    match?.where,
    id?.length ? inArray(products.id, id) : undefined,
    artisan ? eq(products.artisanId, artisan) : undefined,
  );

const newest = [desc(products.createdAt), desc(products.sequence)];

/** Each ends in the row's sequence, so that pages never overlap. */
const ORDERINGS: Record<Sort, (match?: Match) => SQL[]> = {
  relevance: (match) => [...(match?.order ?? []), ...newest],
  newest: () => newest,
  price_asc: () => [asc(products.price), asc(products.sequence)],
  price_desc: () => [desc(products.price), desc(products.sequence)],
  rating: () => [
    desc(sql`${products.stars}::float / greatest(${products.reviewCount}, 1)`),
    desc(products.reviewCount),
    desc(products.sequence),
  ],
};

export async function pageOfCards(
  ctx: Context,
  which: SQL | undefined,
  order: SQL[],
  paging: Paging,
): Promise<ProductPage> {
  const listings = await ctx.db
    .select(listing)
    .from(products)
    .innerJoin(artisans, itsShop)
    .where(which)
    .orderBy(...order)
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const { total } = only(
    await ctx.db.select({ total: count() }).from(products).innerJoin(artisans, itsShop).where(which),
  );
  return pageOf(await cardsOf(ctx, listings), total, paging);
}

async function pageFromDatabase(ctx: Context, query: ProductQuery, words?: Query): Promise<ProductPage> {
  const match = words && matchFor(words);
  const order = ORDERINGS[query.sort ?? 'relevance'](match);
  const inTime = query.arrivesBy ? and(arrivesBy(query.arrivesBy, ctx.clock.now()), hasStock) : undefined;
  const scope = and(scopeOf(query, match), inTime);
  const page = await pageOfCards(ctx, and(scope, ...Object.values(filtersOf(query))), order, query);
  return query.facets ? { ...page, facets: await facetsOf(ctx, scope, query) } : page;
}

export async function searchProducts(market: Context, query: ProductQuery): Promise<ProductPage> {
  if (query.arrivesBy && query.arrivesBy > dayInIndia(market.clock.now(), BENCH_LIMITS.daysAhead))
    throw tooFarAhead('arrivesBy');
  const ctx = await withMirror(market);
  const words = query.q ? await readQuery(ctx, query.q) : undefined;
  const page = ctx.mirror ? pageFrom(ctx.mirror, query, words) : await pageFromDatabase(ctx, query, words);
  if (query.q && page.total === 0) await noteMiss(ctx, query.q);
  return page;
}
