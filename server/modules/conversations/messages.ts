import { and, eq, lte, ne, not } from 'drizzle-orm';
import type { Side } from '../../../contract/conversations';
import type { MessageEvent } from '../../../contract/messageEvents';
import type { MessageSubject } from '../../../contract/wire/conversations';
import { only } from '../../adapters/database/database';
import { inTransaction, type Context } from '../../context';
import { invalid, notFound } from '../../refusals';
import { checkPicturesOwned, isPrivate } from '../images/images';
import { checkNotBlocked, conversationFor, lockConversation, standingIn } from './conversations';
import { conversations, messages, type MessageRow } from './tables';

export interface NewMessage {
  text?: string;
  photos?: string[];
  about?: MessageSubject;
  event?: MessageEvent;
}

export async function checkMessagePhotos(ctx: Context, ownerId: string, photos: string[]): Promise<void> {
  await checkPicturesOwned(ctx, [ownerId], photos, 'photos');
  if (!photos.every(isPrivate))
    throw invalid('photos', {
      en: 'Upload a message’s photos as private ones',
      hi: 'संदेश की फ़ोटो निजी फ़ोटो के रूप में अपलोड करें',
    });
}

/**
 * Writes in the caller's transaction, and checks that the photos are the sender's. It locks the conversation, which
 * comes after an order in the order of locks. A message with an event may be empty, and passes any block.
 */
export async function postMessage(
  ctx: Context,
  conversationId: string,
  by: Side,
  { text = '', photos = [], about, event }: NewMessage,
): Promise<MessageRow> {
  const conversation = await lockConversation(ctx, conversationId);
  if (!event) {
    const standing = await standingIn(ctx, conversation, by);
    if (!standing.mayWrite) checkNotBlocked(standing);
    if (!text && photos.length === 0)
      throw invalid('text', { en: 'Write a message, or add a photo', hi: 'संदेश लिखें या फ़ोटो जोड़ें' });
  }
  await checkMessagePhotos(ctx, conversation[`${by}Id`], photos);
  const message = only(
    await ctx.db
      .insert(messages)
      .values({ conversationId, by, text, photos: [...new Set(photos)], about, event, at: ctx.clock.now() })
      .returning(),
  );
  await ctx.db
    .update(conversations)
    .set({ lastSequence: message.sequence })
    .where(eq(conversations.id, conversationId));
  return message;
}

/** What came after the message `upTo` stays unread: the reader's page has not shown it. */
export async function markRead(ctx: Context, userId: string, id: string, upTo: string): Promise<void> {
  const { side } = await conversationFor(ctx, userId, id);
  const inIt = eq(messages.conversationId, id);
  const [seen] = await ctx.db
    .select()
    .from(messages)
    .where(and(inIt, eq(messages.id, upTo)));
  if (!seen) throw notFound('message');
  await inTransaction(ctx, async (ctx) => {
    await lockConversation(ctx, id);
    await ctx.db
      .update(messages)
      .set({ isRead: true })
      .where(and(inIt, ne(messages.by, side), not(messages.isRead), lte(messages.sequence, seen.sequence)));
  });
}
