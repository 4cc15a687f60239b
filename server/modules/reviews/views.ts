import { inArray, and, asc, count, desc, eq, isNull, notExists, sql, type SQL } from 'drizzle-orm';
import type { ReviewSort } from '../../../contract/choices';
import { sumOf } from '../../../contract/money';
import type { ReviewQuery } from '../../../contract/requests/reviews';
import type { Review, ReviewedPiece, ReviewPage } from '../../../contract/wire/reviews';
import { only } from '../../adapters/database/database';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { preferencesOf } from '../accounts/preferences';
import { users, type UserRow } from '../accounts/tables';
import { artisans } from '../artisans/tables';
import { itsShop, isShown } from '../catalog/cards';
import { products } from '../catalog/tables';
import { orderLines, orders, parcels } from '../orders/tables';
import { reviews } from './tables';

const piece = { id: products.id, title: products.title, image: sql<string | null>`${products.images}[1]` };
const itsPiece = eq(products.id, reviews.productId);
const newest = [desc(reviews.createdAt), desc(reviews.sequence)];

const ORDERINGS: Record<ReviewSort, SQL[]> = {
  newest,
  highest: [desc(reviews.rating), ...newest],
  lowest: [asc(reviews.rating), ...newest],
  photos: [desc(sql`${reviews.images} <> '{}'`), ...newest],
};

/** "Asha M.": a reviewer's full name is not published. */
function signature(name: string): string {
  const [first = '', ...others] = name.split(/\s+/);
  const [initial] = new Intl.Segmenter().segment(others.at(-1) ?? '');
  return initial ? `${first} ${initial.segment}.` : first;
}

export async function findReviews(
  { db }: Context,
  viewer: UserRow | null,
  which: SQL | undefined,
  query: ReviewQuery,
): Promise<Review[]> {
  const rows = await db
    .select({
      review: reviews,
      author: { name: users.name, preferences: users.preferences },
      product: piece,
      shop: { id: artisans.id, name: artisans.name },
    })
    .from(reviews)
    .innerJoin(users, eq(users.id, reviews.authorId))
    .innerJoin(products, itsPiece)
    .innerJoin(artisans, itsShop)
    .where(which)
    .orderBy(...ORDERINGS[query.sort ?? 'newest'])
    .limit(query.limit)
    .offset(offsetOf(query));
  return rows.map(({ review, author, product, shop }) => ({
    ...review,
    product,
    author: preferencesOf(author).nameOnReviews ? signature(author.name) : '',
    response: review.response && {
      message: review.response.message,
      author: review.response.by === shop.id ? shop.name : 'Karigar',
      at: review.response.at,
    },
    mayChange: viewer?.id === review.authorId,
    mayRespond: review.hiddenReason === null && (viewer?.id === shop.id || viewer?.role === 'admin'),
    createdAt: review.createdAt.toISOString(),
    editedAt: review.editedAt?.toISOString() ?? null,
  }));
}

export const getReview = async (ctx: Context, viewer: UserRow, id: string): Promise<Review> =>
  only(await findReviews(ctx, viewer, eq(reviews.id, id), { page: 1, limit: 1 }));

/** The pieces on sale that this buyer has received and not reviewed, the latest first. */
export const awaitingReview = (
  { db }: Context,
  buyerId: string,
  productId?: string,
): Promise<ReviewedPiece[]> =>
  db
    .select(piece)
    .from(orderLines)
    .innerJoin(parcels, eq(parcels.id, orderLines.parcelId))
    .innerJoin(orders, eq(orders.id, parcels.orderId))
    .innerJoin(products, eq(products.id, orderLines.productId))
    .innerJoin(artisans, itsShop)
    .where(
      and(
        eq(orders.buyerId, buyerId),
        inArray(parcels.status, ['delivered', 'return_requested', 'returned']),
        isShown,
        productId ? eq(products.id, productId) : undefined,
        notExists(
          db
            .select({ id: reviews.id })
            .from(reviews)
            .where(and(itsPiece, eq(reviews.authorId, buyerId))),
        ),
      ),
    )
    .groupBy(products.id)
    .orderBy(desc(sql`max(${orderLines.sequence})`));

const SUBJECTS = { product: reviews.productId, artisan: reviews.artisanId, author: reviews.authorId };

export async function listReviews(
  ctx: Context,
  viewer: UserRow | null,
  { of, id }: { of: keyof typeof SUBJECTS; id: string },
  query: ReviewQuery,
): Promise<ReviewPage> {
  const all = and(
    eq(SUBJECTS[of], id),
    of === 'author' ? undefined : isNull(reviews.hiddenReason),
    query.unanswered ? isNull(reviews.response) : undefined,
  );
  const counts = await ctx.db
    .select({ rating: reviews.rating, count: count() })
    .from(reviews)
    .where(all)
    .groupBy(reviews.rating);
  const total = (stars?: number) =>
    sumOf(counts, ({ rating, count }) => (!stars || stars === rating ? count : 0));
  const which = and(all, query.rating ? eq(reviews.rating, query.rating) : undefined);
  return {
    ...pageOf(await findReviews(ctx, viewer, which, query), total(query.rating), query),
    histogram: [1, 2, 3, 4, 5].map(total),
    mayWrite: of === 'product' && viewer !== null && (await awaitingReview(ctx, viewer.id, id)).length > 0,
  };
}

export const countUnanswered = ({ db }: Context, artisanId: string): Promise<number> =>
  db.$count(
    reviews,
    and(eq(reviews.artisanId, artisanId), isNull(reviews.response), isNull(reviews.hiddenReason)),
  );
