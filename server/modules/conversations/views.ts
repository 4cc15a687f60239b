import { and, desc, eq, gt, isNotNull, ne, not, sql, type SQL } from 'drizzle-orm';
import type { Side } from '../../../contract/conversations';
import type { InboxQuery } from '../../../contract/requests/conversations';
import type { Paging } from '../../../contract/requests/fields';
import type { Conversation, InboxEntry, Message, Unread } from '../../../contract/wire/conversations';
import type { Page } from '../../../contract/wire/shapes';
import { only } from '../../adapters/database/database';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { users } from '../accounts/tables';
import { artisans } from '../artisans/tables';
import { privateLinks } from '../images/privateLinks';
import { conversationFor, involving } from './conversations';
import { conversationReports, conversations, messages, PERSON, type MessageRow } from './tables';

export const itsMessages = eq(messages.conversationId, conversations.id);

const unreadBy = (side: Side): SQL | undefined => and(ne(messages.by, side), not(messages.isRead));

const unreadCount = (side: Side): SQL<number> =>
  sql`(select count(*) from ${messages} where ${and(itsMessages, unreadBy(side))})`.mapWith(Number);

/** The columns of `Parties`, and the joins that they need. */
export const parties = {
  id: conversations.id,
  shopper: { id: users.id, name: users.name, portrait: users.avatar },
  artisan: { id: artisans.id, name: artisans.name, portrait: artisans.portrait },
};
export const itsShopper = eq(users.id, conversations.shopperId);
export const itsArtisan = eq(artisans.id, conversations.artisanId);

export async function messageViews(ctx: Context, rows: MessageRow[]): Promise<Message[]> {
  const linkTo = rows.some(({ photos }) => photos.length > 0) ? await privateLinks(ctx) : String;
  return rows.map(({ id, by, text, photos, about, event, at }) => ({
    ...{ id, by, text, about, event },
    photos: photos.map((file) => linkTo(file)),
    at: at.toISOString(),
  }));
}

async function entries(
  ctx: Context,
  side: Side,
  which: SQL | undefined,
  paging: Paging,
): Promise<InboxEntry[]> {
  const rows = await ctx.db
    .select({ ...parties, last: messages, unread: unreadCount(side) })
    .from(conversations)
    .innerJoin(users, itsShopper)
    .innerJoin(artisans, itsArtisan)
    .leftJoin(messages, and(itsMessages, eq(messages.sequence, conversations.lastSequence)))
    .where(which)
    .orderBy(desc(conversations.lastSequence))
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const lasts = await messageViews(
    ctx,
    rows.flatMap(({ last }) => last ?? []),
  );
  return rows.map((row) => ({ ...row, side, last: lasts.find(({ id }) => id === row.last?.id) ?? null }));
}

/** The one with the newest message comes first. */
export async function listInbox(ctx: Context, userId: string, query: InboxQuery): Promise<Page<InboxEntry>> {
  const which = and(
    eq(PERSON[query.as], userId),
    isNotNull(conversations.lastSequence),
    query.unread ? gt(unreadCount(query.as), 0) : undefined,
  );
  return pageOf(await entries(ctx, query.as, which, query), await ctx.db.$count(conversations, which), query);
}

export async function getConversation(ctx: Context, userId: string, id: string): Promise<Conversation> {
  const { conversation, side, barrier, mayWrite } = await conversationFor(ctx, userId, id);
  const { conversationId, by, isOpen } = conversationReports;
  return {
    ...only(await entries(ctx, side, eq(conversations.id, id), { page: 1, limit: 1 })),
    barrier,
    mayWrite,
    isBlocking: conversation[`${side}Blocks`],
    messageCount: await ctx.db.$count(messages, eq(messages.conversationId, id)),
    hasReported:
      (await ctx.db.$count(conversationReports, and(eq(conversationId, id), eq(by, side), isOpen))) > 0,
  };
}

/** The oldest come first, so that a new message changes no page but the last. The caller has checked who reads. */
export async function listMessages(ctx: Context, id: string, paging: Paging): Promise<Page<Message>> {
  const inIt = eq(messages.conversationId, id);
  const rows = await ctx.db
    .select()
    .from(messages)
    .where(inIt)
    .orderBy(messages.sequence)
    .limit(paging.limit)
    .offset(offsetOf(paging));
  return pageOf(await messageViews(ctx, rows), await ctx.db.$count(messages, inIt), paging);
}

/** Every open page asks for this again and again, so it is one query, on the index of unread messages. */
export async function countUnread({ db }: Context, userId: string): Promise<Unread> {
  const countAs = (side: Side) =>
    sql`count(*) filter (where ${and(eq(PERSON[side], userId), unreadBy(side))})`.mapWith(Number);
  return only(
    await db
      .select({ shopper: countAs('shopper'), artisan: countAs('artisan') })
      .from(conversations)
      .innerJoin(messages, itsMessages)
      .where(and(involving(userId), not(messages.isRead))),
  );
}
