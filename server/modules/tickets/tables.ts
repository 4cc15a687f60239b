import { sql } from 'drizzle-orm';
import { index, pgSequence, pgTable, text } from 'drizzle-orm/pg-core';
import type { Language } from '../../../contract/languages';
import type { Ticket, TicketMessage } from '../../../contract/wire/tickets';
import { id, moment, sequence } from '../../adapters/database/columns';
import { users } from '../accounts/tables';

export const ticketNumbers = pgSequence('ticket_numbers', { startWith: 1001 });

export const tickets = pgTable(
  'tickets',
  {
    id: id(),
    sequence: sequence(),
    number: text()
      .notNull()
      .unique()
      .default(sql`'T-' || nextval('ticket_numbers')`),
    /** Null for a guest's. */
    userId: text().references(() => users.id),
    name: text().notNull(),
    email: text().notNull(),
    /** In which it was opened. A guest’s letters follow it. */
    language: text().$type<Language>().notNull().default('en'),
    topic: text().$type<Ticket['topic']>().notNull(),
    subject: text().notNull(),
    orderNumber: text().notNull(),
    status: text().$type<Ticket['status']>().notNull(),
    createdAt: moment().notNull(),
  },
  (table) => [index().on(table.userId), index().on(table.email), index().on(table.status)],
);
export type TicketRow = typeof tickets.$inferSelect;

export const ticketMessages = pgTable(
  'ticket_messages',
  {
    id: id(),
    sequence: sequence(),
    ticketId: text()
      .notNull()
      .references(() => tickets.id, { onDelete: 'cascade' }),
    by: text().$type<TicketMessage['by']>().notNull(),
    authorId: text().references(() => users.id),
    text: text().notNull(),
    at: moment().notNull(),
  },
  (table) => [index().on(table.ticketId)],
);

export const snapshots = pgTable('snapshots', {
  ticketId: text()
    .primaryKey()
    .references(() => tickets.id, { onDelete: 'cascade' }),
  /** JSON, as text: jsonb cannot hold every string that JSON can. */
  content: text().notNull(),
  at: moment().notNull(),
});
