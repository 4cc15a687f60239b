import { and, eq, isNotNull } from 'drizzle-orm';
import type { QuestionRequest, ReplyRequest } from '../../../contract/requests/conversations';
import type { MessageSubject } from '../../../contract/wire/conversations';
import { inTransaction, type Context } from '../../context';
import { forbidden, invalid, notFound, Refusal } from '../../refusals';
import { lockAccount } from '../accounts/accounts';
import type { UserRow } from '../accounts/tables';
import { findShop } from '../artisans/shops';
import { maySell } from '../artisans/standing';
import { findListing } from '../catalog/products';
import { orderLines, orders, parcels } from '../orders/tables';
import { countTry } from '../throttles/throttles';
import { between, conversationFor, openConversation, sideOf, type Pair } from './conversations';
import { postMessage } from './messages';
import { conversations } from './tables';

type Addressed = Pair & { about?: MessageSubject };

function tooMany(retryAfter: number): Refusal {
  const minutes = Math.ceil(retryAfter / 60);
  const message = {
    en: `You have sent a great many messages. Try again in ${minutes} minute${minutes === 1 ? '' : 's'}.`,
    hi: `आप बहुत सारे संदेश भेज चुके हैं। ${minutes} मिनट बाद फिर कोशिश करें।`,
  };
  return new Refusal(429, 'rate_limited', message, undefined, { retryAfter });
}

/** An artisan knows of an order only once it is confirmed. */
async function aboutOrder({ db }: Context, userId: string, id: string, shopId?: string): Promise<Addressed> {
  const [found] = await db
    .select({ order: orders, artisanId: parcels.artisanId, image: orderLines.image })
    .from(parcels)
    .innerJoin(orders, eq(orders.id, parcels.orderId))
    .innerJoin(orderLines, eq(orderLines.parcelId, parcels.id))
    .where(
      and(
        eq(orders.id, id),
        eq(parcels.artisanId, shopId || userId),
        shopId ? eq(orders.buyerId, userId) : isNotNull(parcels.confirmedAt),
      ),
    )
    .orderBy(orderLines.sequence)
    .limit(1);
  if (!found) throw notFound('order');
  const { order, artisanId, image } = found;
  return { shopperId: order.buyerId, artisanId, about: { kind: 'order', id, name: order.number, image } };
}

async function address(ctx: Context, userId: string, request: QuestionRequest): Promise<Addressed> {
  const { artisanId, productId, orderId } = request;
  if (orderId && productId)
    throw invalid('productId', {
      en: 'A message is about a piece or an order, not both',
      hi: 'संदेश किसी चीज़ या किसी ऑर्डर के बारे में हो सकता है, दोनों के नहीं',
    });
  if (orderId) return aboutOrder(ctx, userId, orderId, artisanId);
  if (!artisanId)
    throw invalid('artisanId', { en: 'Say which shop this is for', hi: 'बताएँ कि यह किस दुकान के लिए है' });
  if (artisanId === userId)
    throw forbidden({ en: 'You cannot write to your own shop', hi: 'आप अपनी ही दुकान को संदेश नहीं भेज सकते' });
  const shop = await findShop(ctx, artisanId);
  if (!shop || !maySell(shop)) throw notFound('shop');
  const pair = { shopperId: userId, artisanId };
  if (!productId) return pair;
  const { product } = await findListing(ctx, productId);
  if (product.artisanId !== artisanId) throw notFound('piece');
  return {
    ...pair,
    about: { kind: 'piece', id: productId, name: product.title, image: product.images[0] ?? null },
  };
}

/** Writes from a piece, a shop or an order. Returns the conversation's id. */
export async function ask(ctx: Context, user: UserRow, request: QuestionRequest): Promise<string> {
  const { about, ...pair } = await address(ctx, user.id, request);
  await countTry(ctx, 'message', user.email, tooMany);
  if (about?.kind !== 'order' && (await ctx.db.$count(conversations, between(pair))) === 0)
    await countTry(ctx, 'conversation', user.email, tooMany);
  return inTransaction(ctx, async (ctx) => {
    await lockAccount(ctx, user.id);
    const { id } = await openConversation(ctx, pair);
    await postMessage(ctx, id, sideOf(pair, user.id), { text: request.text, photos: request.photos, about });
    return id;
  });
}

export async function reply(
  ctx: Context,
  user: UserRow,
  id: string,
  { text, photos }: ReplyRequest,
): Promise<void> {
  const { side } = await conversationFor(ctx, user.id, id);
  await countTry(ctx, 'message', user.email, tooMany);
  await inTransaction(ctx, async (ctx) => {
    await lockAccount(ctx, user.id);
    await postMessage(ctx, id, side, { text, photos });
  });
}
