import { and, eq, isNull, sql } from 'drizzle-orm';
import type { ReviewChanges, ReviewRequest } from '../../../contract/requests/reviews';
import { inTransaction, type Context } from '../../context';
import { forbidden, notFound, ownGoods, Refusal } from '../../refusals';
import { asItIs } from '../../words';
import { getAccount } from '../accounts/accounts';
import { preferencesOf } from '../accounts/preferences';
import type { UserRow } from '../accounts/tables';
import { changeRating, findListing } from '../catalog/products';
import { products } from '../catalog/tables';
import { checkPicturesOwned } from '../images/images';
import { sendMail } from '../mail/outbox';
import { reviews } from './tables';
import { awaitingReview, getReview } from './views';

const alreadyReviewed = (): Refusal =>
  new Refusal(409, 'already_reviewed', {
    en: 'You have already reviewed this piece',
    hi: 'आप इस चीज़ की समीक्षा लिख चुके हैं',
  });

/** Returns the review's id. */
export const writeReview = (ctx: Context, author: UserRow, request: ReviewRequest): Promise<string> =>
  inTransaction(ctx, async (ctx) => {
    const { product } = await findListing(ctx, request.productId);
    if (product.artisanId === author.id) throw ownGoods();
    if ((await awaitingReview(ctx, author.id, product.id)).length === 0) {
      const earlier = and(eq(reviews.productId, product.id), eq(reviews.authorId, author.id));
      if ((await ctx.db.$count(reviews, earlier)) > 0) throw alreadyReviewed();
      throw forbidden({
        en: 'You can review a piece once it has been delivered to you',
        hi: 'चीज़ आप तक पहुँचने के बाद ही आप उसकी समीक्षा लिख सकते हैं',
      });
    }
    await checkPicturesOwned(ctx, [author.id], request.images ?? []);
    const [review] = await ctx.db
      .insert(reviews)
      .values({ ...request, artisanId: product.artisanId, authorId: author.id, createdAt: ctx.clock.now() })
      .onConflictDoNothing()
      .returning();
    if (!review) throw alreadyReviewed();
    await changeRating(ctx, product.id, { stars: review.rating, reviews: 1 });
    await sendMail(ctx, product.artisanId, {
      subject: {
        en: `A buyer gave “${product.title}” ${review.rating} out of 5 stars`,
        hi: `एक खरीदार ने “${product.title}” को 5 में से ${review.rating} स्टार दिए`,
      },
      paragraphs: [
        {
          en: 'You can read their review, and respond to it.',
          hi: 'आप उनकी समीक्षा पढ़ सकते हैं और उसका जवाब दे सकते हैं।',
        },
      ],
      button: { label: { en: 'Read the review', hi: 'समीक्षा पढ़ें' }, path: '/artisan/reviews' },
    });
    return review.id;
  });

export const changeReview = (
  ctx: Context,
  authorId: string,
  id: string,
  changes: ReviewChanges,
): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const own = and(eq(reviews.id, id), eq(reviews.authorId, authorId));
    const [was] = await ctx.db.select().from(reviews).where(own).for('update');
    if (!was) throw notFound('review');
    await checkPicturesOwned(ctx, [authorId], changes.images ?? []);
    await ctx.db
      .update(reviews)
      .set({ ...changes, editedAt: ctx.clock.now() })
      .where(own);
    if (was.hiddenReason !== null) return;
    await changeRating(ctx, was.productId, {
      stars: (changes.rating ?? was.rating) - was.rating,
      reviews: 0,
    });
  });

/** Without an id, removes all of this author's. */
export const removeReviews = (ctx: Context, authorId: string, id?: string): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const removed = await ctx.db
      .delete(reviews)
      .where(and(eq(reviews.authorId, authorId), id ? eq(reviews.id, id) : undefined))
      .returning();
    if (id && removed.length === 0) throw notFound('review');
    const counted = removed.filter(({ hiddenReason }) => hiddenReason === null);
    for (const { productId, rating } of counted.toSorted((a, b) => (a.productId < b.productId ? -1 : 1))) {
      await changeRating(ctx, productId, { stars: -rating, reviews: -1 });
    }
  });

export async function eraseResponses({ db }: Context, artisanId: string): Promise<void> {
  await db
    .update(reviews)
    .set({ response: null })
    .where(eq(sql`${reviews.response} ->> 'by'`, artisanId));
}

/** A second response replaces the first. The reviewer hears of the first only. */
export const respond = (ctx: Context, user: UserRow, id: string, message: string): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const [found] = await ctx.db
      .select({ was: reviews, artisanId: products.artisanId })
      .from(reviews)
      .innerJoin(products, eq(products.id, reviews.productId))
      .where(and(eq(reviews.id, id), isNull(reviews.hiddenReason)))
      .for('update', { of: reviews });
    if (!found || (found.artisanId !== user.id && user.role !== 'admin')) throw notFound('review');
    await ctx.db
      .update(reviews)
      .set({ response: { message, by: user.id, at: ctx.clock.now().toISOString() } })
      .where(eq(reviews.id, id));

    const { authorId, response: earlier } = found.was;
    if (earlier || !preferencesOf(await getAccount(ctx, authorId)).mailOnResponse) return;
    const { response, product } = await getReview(ctx, user, id);
    await sendMail(ctx, authorId, {
      subject: {
        en: `${response?.author} has answered your review`,
        hi: `${response?.author} ने आपकी समीक्षा का जवाब दिया है`,
      },
      paragraphs: [
        {
          en: `You wrote about “${product.title}”. This is the answer:`,
          hi: `आपने “${product.title}” के बारे में लिखा था। जवाब यह है:`,
        },
        asItIs(message),
      ],
      button: { label: { en: 'See your reviews', hi: 'अपनी समीक्षाएँ देखें' }, path: '/account/reviews' },
      about: user.id,
    });
  });
