import { and, asc, desc, eq, inArray, isNull, or, sql, type SQL } from 'drizzle-orm';
import type { TicketQuery } from '../../../contract/requests/tickets';
import { STAFF } from '../../../contract/roles';
import type { Page } from '../../../contract/wire/shapes';
import type { Deadline, Ticket } from '../../../contract/wire/tickets';
import { mentions } from '../../adapters/database/matching';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { notFound } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { maskNumbers } from '../audit/masking';
import { answerBy, isOverdue, settleBy } from './clocks';
import { snapshots, ticketMessages, tickets, type TicketRow } from './tables';

/** What a guest wrote from an address belongs to whoever has proven that address. */
export const ownedBy = ({ id, email, isEmailVerified }: UserRow): SQL | undefined =>
  or(
    eq(tickets.userId, id),
    isEmailVerified ? and(isNull(tickets.userId), eq(tickets.email, email)) : undefined,
  );

export const seenBy = (user: UserRow, id: string): SQL | undefined =>
  and(eq(tickets.id, id), STAFF.includes(user.role) ? undefined : ownedBy(user));

export async function ticketViews({ db, clock }: Context, rows: TicketRow[]): Promise<Ticket[]> {
  const ids = rows.map(({ id }) => id);
  const messages = await db
    .select()
    .from(ticketMessages)
    .where(inArray(ticketMessages.ticketId, ids))
    .orderBy(ticketMessages.sequence);
  const standings = await db
    .select({
      id: tickets.id,
      answerBy: sql`${answerBy}`.mapWith(tickets.createdAt),
      settleBy: sql`${settleBy}`.mapWith(tickets.createdAt),
      snapshotAt: snapshots.at,
    })
    .from(tickets)
    .leftJoin(snapshots, eq(snapshots.ticketId, tickets.id))
    .where(inArray(tickets.id, ids));
  const deadline = (ticket: TicketRow, clockName: 'answerBy' | 'settleBy'): Deadline | null => {
    const at = standings.find(({ id }) => id === ticket.id)?.[clockName];
    return at ? { at: at.toISOString(), isOverdue: at < clock.now() } : null;
  };
  return rows.map((ticket) => ({
    ...ticket,
    answerBy: deadline(ticket, 'answerBy'),
    settleBy: deadline(ticket, 'settleBy'),
    messages: messages
      .filter(({ ticketId }) => ticketId === ticket.id)
      .map(({ id, by, text, at }) => ({ id, by, text, at: at.toISOString() })),
    hasSnapshot: standings.some(({ id, snapshotAt }) => id === ticket.id && snapshotAt),
    createdAt: ticket.createdAt.toISOString(),
  }));
}

/** People quote bank and tax numbers when they write about a payout. */
const asReadBy = ({ id, role }: UserRow, ticket: Ticket): Ticket =>
  role === 'support' && ticket.userId !== id
    ? {
        ...ticket,
        subject: maskNumbers(ticket.subject),
        messages: ticket.messages.map((message) => ({ ...message, text: maskNumbers(message.text) })),
      }
    : ticket;

export async function getTicket(ctx: Context, user: UserRow, id: string): Promise<Ticket> {
  const [ticket] = await ticketViews(ctx, await ctx.db.select().from(tickets).where(seenBy(user, id)));
  if (!ticket) throw notFound('ticket');
  return asReadBy(user, ticket);
}

/** Without an owner, everybody's. Those that wait for the market come oldest first. */
export async function listTickets(ctx: Context, query: TicketQuery, owner?: UserRow): Promise<Page<Ticket>> {
  const which = and(
    owner && ownedBy(owner),
    query.status && eq(tickets.status, query.status),
    query.overdue ? isOverdue(ctx.clock.now()) : undefined,
    mentions(query.q, tickets.number, tickets.subject, tickets.name, tickets.email, tickets.orderNumber),
  );
  const rows = await ctx.db
    .select()
    .from(tickets)
    .where(which)
    .orderBy((query.status === 'open' || query.overdue ? asc : desc)(tickets.sequence))
    .limit(query.limit)
    .offset(offsetOf(query));
  return pageOf(await ticketViews(ctx, rows), await ctx.db.$count(tickets, which), query);
}

export async function listAllTickets(
  ctx: Context,
  reader: UserRow,
  query: TicketQuery,
): Promise<Page<Ticket>> {
  const page = await listTickets(ctx, query);
  return { ...page, items: page.items.map((ticket) => asReadBy(reader, ticket)) };
}
