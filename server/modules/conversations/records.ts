import { and, inArray, isNull } from 'drizzle-orm';
import type { ExportedConversation, Message } from '../../../contract/wire/conversations';
import type { Context } from '../../context';
import { users } from '../accounts/tables';
import { artisans } from '../artisans/tables';
import { involving, sideOf } from './conversations';
import { reportView } from './reported';
import { conversationReports as reports, conversations, messages } from './tables';
import { itsArtisan, itsShopper, messageViews, parties } from './views';

export async function conversationsOf(ctx: Context, userId: string): Promise<ExportedConversation[]> {
  const { db, settings } = ctx;
  const rows = await db
    .select({ ...parties, conversation: conversations })
    .from(conversations)
    .innerJoin(users, itsShopper)
    .innerJoin(artisans, itsArtisan)
    .where(involving(userId))
    .orderBy(conversations.lastSequence);
  const theirs = db.select({ id: conversations.id }).from(conversations).where(involving(userId));
  const said = await db
    .select()
    .from(messages)
    .where(inArray(messages.conversationId, theirs))
    .orderBy(messages.sequence);
  const filed = await db
    .select()
    .from(reports)
    .where(inArray(reports.conversationId, theirs))
    .orderBy(reports.sequence);
  const threads = new Map(rows.map(({ id }): [string, Message[]] => [id, []]));
  (await messageViews(ctx, said)).forEach((view, at) =>
    threads.get(said[at]?.conversationId ?? '')?.push(view),
  );
  return rows.map(({ conversation, ...row }) => {
    const side = sideOf(conversation, userId);
    return {
      ...row,
      isBlocking: conversation[`${side}Blocks`],
      messages: (threads.get(row.id) ?? []).map((message) => ({
        ...message,
        photos: message.photos.map((link) => `${settings.publicUrl}/api/images/${link}`),
      })),
      reports: filed
        .filter(({ conversationId, by }) => conversationId === row.id && by === side)
        .map(reportView),
    };
  });
}

/**
 * Both sides' words go, because answers name and quote the person. The bare steps of a commission stay, as its order
 * does. Returns the conversations' ids.
 */
export async function eraseConversations({ db }: Context, userId: string): Promise<string[]> {
  const theirs = db.select({ id: conversations.id }).from(conversations).where(involving(userId));
  const ids = (await theirs.orderBy(conversations.id).for('no key update')).map(({ id }) => id);
  const inThem = inArray(messages.conversationId, ids);
  await db.delete(reports).where(inArray(reports.conversationId, ids));
  await db.delete(messages).where(and(inThem, isNull(messages.event)));
  await db.update(messages).set({ text: '', photos: [], about: null, isRead: true }).where(inThem);
  await db
    .update(conversations)
    .set({ shopperBlocks: false, artisanBlocks: false, closedReason: null, lastSequence: null })
    .where(inArray(conversations.id, ids));
  return ids;
}
