import { and, eq, exists, inArray, isNull, lte, not, or, sql, type SQL } from 'drizzle-orm';
import { rupees } from '../../../contract/money';
import { inTransaction, type Context } from '../../context';
import { asItIs } from '../../words';
import { lockAccount } from '../accounts/accounts';
import { preferencesOf } from '../accounts/preferences';
import { artisans } from '../artisans/tables';
import { itsShop, listing, onSale, type Listing } from '../catalog/cards';
import { hasStock } from '../catalog/filters';
import { products } from '../catalog/tables';
import { sendMail, type Letter } from '../mail/outbox';
import { newsSince, type Cursor, type News } from '../mirror/changes';
import type { ChangeKind } from '../mirror/tables';
import { wishes } from './tables';

/** After a letter, a piece may go and come back for this long without another. */
const QUIET_DAYS = 7;
const DAY = 86_400_000;
const MOST_NAMED = 10;

const itsPiece = ({ db }: Context, condition: SQL | undefined): SQL =>
  exists(
    db
      .select({ id: products.id })
      .from(products)
      .innerJoin(artisans, itsShop)
      .where(and(eq(products.id, wishes.productId), condition)),
  );

/** Marks the wishes whose piece is sold out, among all or among `which`. */
export async function noteSoldOut(ctx: Context, which?: SQL): Promise<void> {
  const { userId, productId } = wishes;
  // A row that somebody else holds is left for the next round, so that this never waits for them.
  const soldOut = ctx.db
    .select({ userId, productId })
    .from(wishes)
    .where(and(which, not(wishes.isWaiting), itsPiece(ctx, not(hasStock))))
    .for('update', { skipLocked: true });
  await ctx.db
    .update(wishes)
    .set({ isWaiting: true })
    .where(sql`(${userId}, ${productId}) in ${soldOut}`);
}

function letterAbout(pieces: [Listing, ...Listing[]]): Letter {
  const [{ product }] = pieces;
  const { length } = pieces;
  const unnamed = length - MOST_NAMED;
  const named = pieces
    .slice(0, MOST_NAMED)
    .map(({ product, shop }) => `${product.title} · ${shop.name} · ${rupees(product.price)}`);
  return {
    subject:
      length === 1
        ? { en: `“${product.title}” is back in stock`, hi: `“${product.title}” फिर से स्टॉक में है` }
        : {
            en: `${length} pieces on your wishlist are back in stock`,
            hi: `आपकी पसंद की सूची की ${length} चीज़ें फिर से स्टॉक में हैं`,
          },
    paragraphs: [
      { en: 'From your wishlist, and on sale again:', hi: 'आपकी पसंद की सूची से, फिर से बिक्री पर:' },
      asItIs(named.join('\n')),
      unnamed > 0 && { en: `And ${unnamed} more.`, hi: `इनके अलावा ${unnamed} और।` },
      {
        en: 'Nothing is held for you until you order. You can switch these letters off in your profile.',
        hi: 'ऑर्डर करने तक कोई चीज़ आपके लिए रोकी नहीं जाती। आप ये ई-मेल अपनी प्रोफ़ाइल में बंद कर सकते हैं।',
      },
    ],
    button:
      length === 1
        ? { label: { en: 'See the piece', hi: 'चीज़ देखें' }, path: `/product/${product.id}` }
        : { label: { en: 'See your wishlist', hi: 'पसंद की सूची देखें' }, path: '/wishlist' },
  };
}

async function tell(ctx: Context, userId: string, isBack: SQL | undefined): Promise<void> {
  const user = await lockAccount(ctx, userId);
  const theirs = eq(wishes.userId, userId);
  const now = ctx.clock.now();
  const back = await ctx.db.update(wishes).set({ isWaiting: false }).where(and(theirs, isBack)).returning();
  if (user.suspension !== null || !preferencesOf(user).mailOnRestock) return;

  const isNews = and(
    theirs,
    inArray(
      wishes.productId,
      back.map(({ productId }) => productId),
    ),
    or(isNull(wishes.toldAt), lte(wishes.toldAt, new Date(now.getTime() - QUIET_DAYS * DAY))),
  );
  const [first, ...others] = await ctx.db
    .select(listing)
    .from(wishes)
    .innerJoin(products, eq(products.id, wishes.productId))
    .innerJoin(artisans, itsShop)
    .where(isNews)
    .orderBy(wishes.sequence);
  if (!first) return;
  await ctx.db.update(wishes).set({ toldAt: now }).where(isNews);
  await sendMail(ctx, userId, letterAbout([first, ...others]));
}

/** Goes by the stock as it stands, and not by what changed it, so no way of bringing a piece back is missed. */
export async function tellOfRestocks(ctx: Context, signal?: AbortSignal, which?: SQL): Promise<void> {
  await noteSoldOut(ctx, which);
  const isBack = and(eq(wishes.isWaiting, true), itsPiece(ctx, and(onSale, hasStock)));
  const waiting = await ctx.db
    .selectDistinct({ userId: wishes.userId })
    .from(wishes)
    .where(and(which, isBack));
  for (const { userId } of waiting) {
    if (signal?.aborted) return;
    await inTransaction(ctx, (ctx) => tell(ctx, userId, isBack));
  }
}

type Changes = NonNullable<News['changes']>;

function touchedBy(changes: Changes): SQL {
  const idsOf = (...kinds: ChangeKind[]) =>
    sql.param(changes.filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id));
  return sql`${wishes.productId} in (select unnest(${idsOf('piece', 'stock')}::text[])
    union select id from products where artisan_id = any(${idsOf('shop')}::text[]))`;
}

/** Returns a round that looks only at the pieces which have changed. The first looks at every wish. */
export function watchRestocks(ctx: Context, signal?: AbortSignal): () => Promise<void> {
  let seen: Cursor | undefined;
  // Each change is looked at twice, for the wishes that were locked the first time.
  let earlier: Changes = [];
  return async () => {
    const { cursor, changes } = await newsSince(ctx, seen);
    const recent = changes && [...earlier, ...changes];
    if (recent?.length !== 0) await tellOfRestocks(ctx, signal, recent ? touchedBy(recent) : undefined);
    [seen, earlier] = [cursor, changes ?? []];
  };
}
