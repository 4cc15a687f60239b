import { and, eq, inArray, isNotNull, or, type SQL } from 'drizzle-orm';
import { otherSide, type Side } from '../../../contract/conversations';
import { UNDER_WAY } from '../../../contract/parcelMoves';
import type { Conversation } from '../../../contract/wire/conversations';
import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { notFound, Refusal } from '../../refusals';
import type { Words } from '../../words';
import { getAccount } from '../accounts/accounts';
import { orders, parcels } from '../orders/tables';
import { conversations, type ConversationRow } from './tables';

export type Pair = Pick<ConversationRow, 'shopperId' | 'artisanId'>;

/** A conversation, as it stands for one of its two people. */
export interface Standing extends Pick<Conversation, 'side' | 'barrier' | 'mayWrite'> {
  conversation: ConversationRow;
  /** Whatever the barrier is, and even where an order lets words through. Nothing new should begin then. */
  isBlocked: boolean;
}

export const between = ({ shopperId, artisanId }: Pair): SQL | undefined =>
  and(eq(conversations.shopperId, shopperId), eq(conversations.artisanId, artisanId));

export const involving = (userId: string): SQL | undefined =>
  or(eq(conversations.shopperId, userId), eq(conversations.artisanId, userId));

export const sideOf = ({ shopperId }: Pair, userId: string): Side =>
  shopperId === userId ? 'shopper' : 'artisan';

/** Finds the pair's one conversation, or opens it. It is in no inbox until it has a message. */
export async function openConversation({ db, clock }: Context, pair: Pair): Promise<ConversationRow> {
  const { shopperId, artisanId } = pair;
  await db
    .insert(conversations)
    .values({ shopperId, artisanId, createdAt: clock.now() })
    .onConflictDoNothing();
  return only(await db.select().from(conversations).where(between(pair)));
}

/** Whatever writes to a conversation holds this, so that its messages are committed in their order. */
export async function lockConversation({ db }: Context, id: string): Promise<ConversationRow> {
  const [found] = await db.select().from(conversations).where(eq(conversations.id, id)).for('no key update');
  if (!found) throw notFound('conversation');
  return found;
}

/** Paid for, or confirmed for cash on delivery, and not yet at its end. */
async function hasOrderUnderWay({ db }: Context, { shopperId, artisanId }: Pair): Promise<boolean> {
  const found = await db
    .select({ id: parcels.id })
    .from(parcels)
    .innerJoin(orders, eq(orders.id, parcels.orderId))
    .where(
      and(
        eq(orders.buyerId, shopperId),
        eq(parcels.artisanId, artisanId),
        inArray(parcels.status, UNDER_WAY),
        isNotNull(parcels.confirmedAt),
      ),
    )
    .limit(1);
  return found.length > 0;
}

async function barrierFor(
  ctx: Context,
  conversation: ConversationRow,
  side: Side,
): Promise<Standing['barrier']> {
  const other = otherSide(side);
  if ((await getAccount(ctx, conversation[`${other}Id`])).erasedAt) return 'erased';
  if (conversation.closedReason !== null) return 'closed';
  if (conversation[`${side}Blocks`]) return 'blocking';
  return conversation[`${other}Blocks`] ? 'blocked' : null;
}

export async function standingIn(ctx: Context, conversation: ConversationRow, side: Side): Promise<Standing> {
  const barrier = await barrierFor(ctx, conversation, side);
  const mayWrite = barrier === null || (barrier !== 'erased' && (await hasOrderUnderWay(ctx, conversation)));
  return { conversation, side, barrier, mayWrite, isBlocked: barrier !== null };
}

/** To anyone but its two people, it does not exist. */
export async function conversationFor(ctx: Context, userId: string, id: string): Promise<Standing> {
  const [conversation] = await ctx.db
    .select()
    .from(conversations)
    .where(and(eq(conversations.id, id), involving(userId)));
  if (!conversation) throw notFound('conversation');
  return standingIn(ctx, conversation, sideOf(conversation, userId));
}

const BARRIERS: Record<NonNullable<Standing['barrier']>, Words> = {
  erased: { en: 'This account no longer exists', hi: 'यह खाता अब मौजूद नहीं है' },
  closed: { en: 'The market has closed this conversation', hi: 'बाज़ार ने यह बातचीत बंद कर दी है' },
  blocking: {
    en: 'You have blocked this conversation. Unblock it in your messages to write again.',
    hi: 'आपने यह बातचीत ब्लॉक की है। फिर से लिखने के लिए अपने संदेशों में इसे अनब्लॉक करें।',
  },
  blocked: { en: 'They are not taking messages from you', hi: 'वे आपके संदेश नहीं ले रहे हैं' },
};

export function checkNotBlocked({ barrier }: Standing): void {
  if (barrier) throw new Refusal(403, 'blocked', BARRIERS[barrier]);
}

export async function setBlock(ctx: Context, userId: string, id: string, blocks: boolean): Promise<void> {
  const { side } = await conversationFor(ctx, userId, id);
  await ctx.db
    .update(conversations)
    .set({ [`${side}Blocks`]: blocks })
    .where(eq(conversations.id, id));
}
