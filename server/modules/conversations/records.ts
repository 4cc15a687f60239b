import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { ExportedConversation } from '../../../contract/wire/conversations';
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
  const exported = [];
  for (const { conversation, ...row } of rows) {
    const side = sideOf(conversation, userId);
    const said = await db
      .select()
      .from(messages)
      .where(eq(messages.conversationId, row.id))
      .orderBy(messages.sequence);
    const own = and(eq(reports.conversationId, row.id), eq(reports.by, side));
    exported.push({
      ...row,
      isBlocking: conversation[`${side}Blocks`],
      messages: (await messageViews(ctx, said)).map((message) => ({
        ...message,
        photos: message.photos.map((link) => `${settings.publicUrl}/api/images/${link}`),
      })),
      reports: (await db.select().from(reports).where(own).orderBy(reports.sequence)).map(reportView),
    });
  }
  return exported;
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
