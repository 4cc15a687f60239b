import { and, asc, desc, eq, gt, gte, lt, ne, sql, type SQL } from 'drizzle-orm';
import type { ProductCard } from '../../../contract/wire/catalog';
import type { Context } from '../../context';
import type { UserRow } from '../accounts/tables';
import { artisans } from '../artisans/tables';
import { remembered, withMirror } from '../mirror/current';
import { cardsOf, itsShop, listing, onSale, type Listing } from './cards';
import { hasStock, isAmong } from './filters';
import { findListing } from './products';
import { products } from './tables';

const SHOWN = 4;
const CANDIDATES = 60;
const POINTS = { category: 4, craft: 3, material: 1, tag: 1.5, price: 2, sameWorkshopAgain: -1 };
/** A long list of materials or tags earns no more than this many matches. */
const MOST_SHARED = 3;

const worth = (points: number, measure: SQL): SQL => sql`${points}::float * (${measure})`;

const shared = (theirs: SQL, ours: string[]): SQL =>
  sql`select least(count(distinct lower(word)), ${MOST_SHARED}) from unnest(${theirs}) word
    where ${isAmong(sql`word`, ours)}`;

/** Only these are scored, so that a large catalogue costs no more: its category's nearest in price, and the newest. */
function candidatesFor({ db }: Context, { product, shop }: Listing): SQL {
  const some = (which: SQL | undefined, order: SQL) =>
    db
      .select({ id: products.id })
      .from(products)
      .innerJoin(artisans, itsShop)
      .where(and(onSale, ne(products.artisanId, shop.id), which))
      .orderBy(order)
      .limit(CANDIDATES);
  const inCategory = eq(products.category, product.category);
  const lists = [
    some(and(inCategory, gte(products.price, product.price)), asc(products.price)),
    some(and(inCategory, lt(products.price, product.price)), desc(products.price)),
    some(undefined, desc(products.createdAt)),
  ];
  return sql`${products.id} = any(array(${sql.join(lists, sql` union all `)}))`;
}

/**
 * The pieces of other workshops that are most like this one; its maker's own have their own row on the page.
 * A near price ranks them, but does not by itself make a piece alike.
 */
async function mostAlike(ctx: Context, found: Listing): Promise<Listing[]> {
  const { product, shop } = found;
  const likeness = sql`(${sql.join(
    [
      worth(POINTS.category, sql`(${products.category} = ${product.category})::int`),
      worth(POINTS.craft, sql`(lower(${artisans.craft}) = lower(${shop.craft}))::int`),
      worth(POINTS.material, shared(sql`${products.materials}`, product.materials)),
      worth(POINTS.tag, shared(sql`${products.tags}`, product.tags)),
    ],
    sql` + `,
  )})`;
  const nearness = sql`least(${products.price}, ${product.price})::float / greatest(${products.price}, ${product.price})`;
  // The limit keeps the planner from copying each of these into every place that uses it.
  const scored = ctx.db
    .select({
      ...{ id: sql`${products.id}`.as('scored_id'), likeness: likeness.as('likeness') },
      ...{ nearness: nearness.as('nearness'), hasStock: hasStock.as('has_stock') },
    })
    .from(products)
    .innerJoin(artisans, itsShop)
    .where(candidatesFor(ctx, found))
    .limit(3 * CANDIDATES)
    .as('scored');
  const score = sql`${scored.likeness} + ${worth(POINTS.price, sql`${scored.nearness}`)}`;
  const betterFromItsWorkshop = sql`row_number() over (partition by ${products.artisanId}
    order by ${scored.hasStock} desc, ${score} desc, ${products.sequence} desc) - 1`;
  return ctx.db
    .select(listing)
    .from(scored)
    .innerJoin(products, eq(products.id, scored.id))
    .innerJoin(artisans, itsShop)
    .where(gt(scored.likeness, 0))
    .orderBy(
      desc(scored.hasStock),
      desc(sql`${score} + ${worth(POINTS.sameWorkshopAgain, betterFromItsWorkshop)}`),
      desc(products.sequence),
    )
    .limit(SHOWN);
}

export async function relatedProducts(
  market: Context,
  id: string,
  viewer: UserRow | null,
): Promise<ProductCard[]> {
  const ctx = await withMirror(market);
  const found = await findListing(ctx, id, viewer);
  const key = `like ${id} ${ctx.mirror?.stockTurns}`;
  return cardsOf(ctx, await remembered(ctx, key, () => mostAlike(ctx, found)));
}
