import { and, desc, eq, inArray, isNotNull, or, sql, type SQL } from 'drizzle-orm';
import type { ReportedQuery } from '../../../contract/requests/conversations';
import type { Paging } from '../../../contract/requests/fields';
import type { Message, ReportedConversation } from '../../../contract/wire/conversations';
import type { Page } from '../../../contract/wire/shapes';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { notFound } from '../../refusals';
import { users, type UserRow } from '../accounts/tables';
import { artisans } from '../artisans/tables';
import { maskNumbers } from '../audit/masking';
import { conversationReports as reports, conversations, messages } from './tables';
import { itsArtisan, itsMessages, itsShopper, listMessages, parties } from './views';

const firstReport = sql`(select min(${reports.sequence}) from ${reports}
  where ${and(eq(reports.conversationId, conversations.id), reports.isOpen)})`;
const isReported = isNotNull(firstReport);
const isClosed = isNotNull(conversations.closedReason);

export const countReportedConversations = ({ db }: Context): Promise<number> =>
  db.$count(conversations, isReported);

export const reportView = ({ at, ...report }: typeof reports.$inferSelect) => ({
  ...report,
  at: at.toISOString(),
});

/** What was reported first comes first. */
async function find(
  { db }: Context,
  which: SQL | undefined,
  paging: Paging,
): Promise<ReportedConversation[]> {
  const rows = await db
    .select({
      ...parties,
      closedReason: conversations.closedReason,
      messageCount: db.$count(messages, itsMessages),
    })
    .from(conversations)
    .innerJoin(users, itsShopper)
    .innerJoin(artisans, itsArtisan)
    .where(which)
    .orderBy(firstReport, desc(conversations.lastSequence), conversations.id)
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const ids = rows.map(({ id }) => id);
  const open = await db
    .select()
    .from(reports)
    .where(and(inArray(reports.conversationId, ids), reports.isOpen))
    .orderBy(reports.sequence);
  return rows.map((row) => ({
    ...row,
    reports: open.filter(({ conversationId }) => conversationId === row.id).map(reportView),
  }));
}

export async function listReported(ctx: Context, query: ReportedQuery): Promise<Page<ReportedConversation>> {
  const which = query.closed ? isClosed : isReported;
  return pageOf(await find(ctx, which, query), await ctx.db.$count(conversations, which), query);
}

/** Staff can read a conversation while a report of it is open, or while they keep it closed, and at no other time. */
export async function getReported(ctx: Context, id: string): Promise<ReportedConversation> {
  const [found] = await find(ctx, and(eq(conversations.id, id), or(isReported, isClosed)), {
    page: 1,
    limit: 1,
  });
  if (!found) throw notFound('reported conversation');
  return found;
}

export async function listReportedMessages(
  ctx: Context,
  reader: UserRow,
  id: string,
  paging: Paging,
): Promise<Page<Message>> {
  await getReported(ctx, id);
  const page = await listMessages(ctx, id, paging);
  if (reader.role === 'admin') return page;
  return { ...page, items: page.items.map((message) => ({ ...message, text: maskNumbers(message.text) })) };
}
