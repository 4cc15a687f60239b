import { and, asc, count, desc, eq, gt, inArray, sql, type SQL } from 'drizzle-orm';
import type { ArtisanSort } from '../../../contract/choices';
import { sumOf } from '../../../contract/money';
import type { ArtisanQuery } from '../../../contract/requests/artisans';
import type { Artisan, ArtisanPage } from '../../../contract/wire/catalog';
import { mentions } from '../../adapters/database/matching';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { notFound } from '../../refusals';
import { users } from '../accounts/tables';
import { isShown, itsShop, ratingOf } from '../catalog/cards';
import { products } from '../catalog/tables';
import { remembered, withMirror } from '../mirror/current';
import { makerOf } from './shops';
import { artisans } from './tables';
import { holidayOf, isSelling } from './standing';

const itsOwner = eq(users.id, artisans.id);
const stars = sql`coalesce(sum(${products.stars}), 0)`.mapWith(Number);
const reviewCount = sql`coalesce(sum(${products.reviewCount}), 0)`.mapWith(Number);

const ORDERINGS: Record<ArtisanSort, SQL[]> = {
  oldest: [asc(artisans.createdAt)],
  newest: [desc(artisans.createdAt)],
  rating: [desc(sql`${stars}::float / greatest(${reviewCount}, 1)`), desc(reviewCount)],
  name: [sql`lower(${artisans.name})`],
};

const matching = ({ q, craft, state }: ArtisanQuery): SQL | undefined =>
  and(
    isSelling,
    mentions(q, artisans.name, users.name, artisans.craft, artisans.town, artisans.state, artisans.tagline),
    craft ? eq(sql`lower(${artisans.craft})`, craft.toLowerCase()) : undefined,
    state ? eq(artisans.state, state) : undefined,
  );

/** Chosen before their pieces are counted, which only the order by rating needs. */
async function idsOnPage({ db }: Context, query: ArtisanQuery): Promise<string[]> {
  const rows = await db
    .select({ id: artisans.id })
    .from(artisans)
    .innerJoin(users, itsOwner)
    .leftJoin(products, query.sort === 'rating' ? and(itsShop, gt(products.reviewCount, 0)) : sql`false`)
    .where(matching(query))
    .groupBy(artisans.id)
    .orderBy(...ORDERINGS[query.sort ?? 'oldest'], artisans.id)
    .limit(query.limit)
    .offset(offsetOf(query));
  return rows.map(({ id }) => id);
}

async function findArtisans({ db }: Context, ids: string[]): Promise<Artisan[]> {
  const rows = await db
    .select({
      shop: artisans,
      ownerName: users.name,
      productCount: sql`count(*) filter (where ${isShown})`.mapWith(Number),
      stars,
      reviewCount,
      covers: sql<string[] | null>`(array_agg(${products.images}[1] order by ${products.sequence} desc)
        filter (where ${isShown} and ${products.images} <> '{}'))[1:3]`,
    })
    .from(artisans)
    .innerJoin(users, itsOwner)
    .leftJoin(products, itsShop)
    .where(and(isSelling, inArray(artisans.id, ids)))
    .groupBy(artisans.id, users.id);
  rows.sort((a, b) => ids.indexOf(a.shop.id) - ids.indexOf(b.shop.id));
  return rows.map(({ shop, ...row }) => ({
    ...makerOf(shop),
    ...ratingOf(row),
    ownerName: row.ownerName,
    tagline: shop.tagline,
    story: shop.story,
    productCount: row.productCount,
    images: row.covers ?? [],
    seller: { address: shop.address, pincode: shop.pincode, phone: shop.phone, gstin: shop.gstin },
    portrait: shop.portrait,
    banner: shop.banner,
    holiday: holidayOf(shop),
    since: shop.createdAt.toISOString(),
  }));
}

export async function listArtisans(ctx: Context, query: ArtisanQuery): Promise<ArtisanPage> {
  // A facet ignores its own filter, so that it counts what choosing another of its values would show.
  const facet = (filter: 'craft' | 'state', within: ArtisanQuery = { ...query, [filter]: undefined }) =>
    ctx.db
      .select({ value: artisans[filter], count: count() })
      .from(artisans)
      .innerJoin(users, itsOwner)
      .where(matching(within))
      .groupBy(artisans[filter])
      .orderBy(artisans[filter]);
  // Owners' names, which `q` looks in, are no part of the catalogue.
  const keeping = query.q ? ctx : await withMirror(ctx);
  const { ids, total, facets } = await remembered(keeping, `artisans ${JSON.stringify(query)}`, async () => ({
    ids: await idsOnPage(ctx, query),
    total: sumOf(await facet('state', query), (state) => state.count),
    facets: { craft: await facet('craft'), state: await facet('state') },
  }));
  return { ...pageOf(await findArtisans(ctx, ids), total, query), facets };
}

export async function getArtisan(ctx: Context, id: string): Promise<Artisan> {
  const [artisan] = await findArtisans(ctx, [id]);
  if (!artisan) throw notFound('artisan');
  return artisan;
}
