import { and, eq, gt, isNull, lte, not, notExists } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { otherSide, threadPath, type Side } from '../../../contract/conversations';
import { inTransaction, type Context } from '../../context';
import { asItIs, type Words } from '../../words';
import { getAccount } from '../accounts/accounts';
import { preferencesOf } from '../accounts/preferences';
import { getShop } from '../artisans/shops';
import { sendMail, type Letter } from '../mail/outbox';
import { lockConversation } from './conversations';
import { messages, type ConversationRow, type MessageRow } from './tables';

const MINUTE = 60_000;
/** Whoever is on the site has read it by then. */
const UNREAD_FOR = 5 * MINUTE;
/** After a letter, more messages bring no other for this long, unless the earlier ones have been read. */
const QUIET_FOR = 6 * 60 * MINUTE;
const MOST_QUOTED = 3;
const LONGEST_QUOTE = 300;

export const nameOf = async (ctx: Context, conversation: ConversationRow, side: Side): Promise<string> =>
  (await (side === 'artisan' ? getShop : getAccount)(ctx, conversation[`${side}Id`])).name;

export const buttonTo = ({ id }: ConversationRow, reader: Side): Letter['button'] => ({
  label: { en: 'Open the conversation', hi: 'बातचीत खोलें' },
  path: threadPath(reader, id),
});

function quote({ text, event, photos: { length } }: MessageRow): Words {
  const letters = [...text];
  if (text)
    return asItIs(letters.length > LONGEST_QUOTE ? `${letters.slice(0, LONGEST_QUOTE).join('')}…` : text);
  if (event) return { en: 'News of a commissioned piece', hi: 'फ़रमाइश की खबर' };
  return { en: length === 1 ? 'A photo' : `${length} photos`, hi: `${length} फ़ोटो` };
}

function letterOf(name: string, news: MessageRow[]): Letter {
  const { length } = news;
  const more = length - MOST_QUOTED;
  return {
    subject:
      length === 1
        ? { en: `A message from ${name}`, hi: `${name} का संदेश आया है` }
        : { en: `${length} messages from ${name}`, hi: `${name} के ${length} संदेश आए हैं` },
    paragraphs: [
      ...news.slice(0, MOST_QUOTED).map(quote),
      more > 0 && { en: `And ${more} more.`, hi: `इनके अलावा ${more} और।` },
      {
        en: 'A reply to this letter will not reach them. You can switch these letters off in your profile.',
        hi: 'इस ई-मेल का जवाब उन तक नहीं पहुँचेगा। आप ये ई-मेल अपनी प्रोफ़ाइल में बंद कर सकते हैं।',
      },
    ],
  };
}

function dueLetters({ db, clock }: Context, conversationId?: string) {
  const ago = (time: number) => new Date(clock.now().getTime() - time);
  const told = alias(messages, 'told');
  const toldLately = and(
    eq(told.conversationId, messages.conversationId),
    eq(told.by, messages.by),
    not(told.isRead),
    gt(told.toldAt, ago(QUIET_FOR)),
  );
  return db
    .selectDistinct({ id: messages.conversationId, by: messages.by })
    .from(messages)
    .where(
      and(
        conversationId ? eq(messages.conversationId, conversationId) : undefined,
        not(messages.isRead),
        isNull(messages.toldAt),
        lte(messages.at, ago(UNREAD_FOR)),
        notExists(db.select({ id: told.id }).from(told).where(toldLately)),
      ),
    );
}

async function tell(ctx: Context, id: string, by: Side): Promise<void> {
  const conversation = await lockConversation(ctx, id);
  // Another server may have written the letter while this one waited for the lock.
  if (!(await dueLetters(ctx, id)).some((due) => due.by === by)) return;
  const news = await ctx.db
    .update(messages)
    .set({ toldAt: ctx.clock.now() })
    .where(
      and(
        eq(messages.conversationId, id),
        eq(messages.by, by),
        not(messages.isRead),
        isNull(messages.toldAt),
      ),
    )
    .returning();
  const side = otherSide(by);
  const reader = await getAccount(ctx, conversation[`${side}Id`]);
  if (reader.suspension !== null || !preferencesOf(reader).mailOnMessage) return;
  await sendMail(ctx, reader.id, {
    ...letterOf(
      await nameOf(ctx, conversation, by),
      news.sort((a, b) => a.sequence - b.sequence),
    ),
    button: buttonTo(conversation, side),
    about: id,
    isPrivate: true,
  });
}

export async function tellOfUnreadMessages(ctx: Context, signal?: AbortSignal): Promise<void> {
  for (const { id, by } of await dueLetters(ctx)) {
    if (signal?.aborted) return;
    await inTransaction(ctx, (ctx) => tell(ctx, id, by));
  }
}
