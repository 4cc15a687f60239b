import { sql } from 'drizzle-orm';
import { boolean, index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { Language } from '../../../contract/languages';
import type { Mail } from '../../../contract/wire/account';
import { id, moment, sequence } from '../../adapters/database/columns';
import { users, type LinkPurpose } from '../accounts/tables';

/** Leads to a page, or to a link that is issued only as the letter leaves, so that the outbox never holds one. */
export type Button<Label = string> = { label: Label } & ({ path: string } | { issue: LinkPurpose });

export const outbox = pgTable(
  'outbox',
  {
    id: id(),
    sequence: sequence(),
    to: text().notNull(),
    userId: text().references(() => users.id),
    /** The order, ticket or person that it tells of. Erasing a person erases what others were told of them. */
    about: text(),
    language: text().$type<Language>().notNull().default('en'),
    subject: text().notNull(),
    text: text().notNull(),
    button: jsonb().$type<Button>(),
    status: text().$type<Mail['status']>().notNull().default('kept'),
    /** What the mail server last said against it. */
    problem: text(),
    /** It quotes a conversation, so staff are not shown its text. */
    isPrivate: boolean().notNull().default(false),
    /** Whether its addressee has seen it under the bell. */
    isRead: boolean().notNull().default(false),
    createdAt: moment().notNull(),
  },
  (table) => [
    index().on(table.userId, table.createdAt),
    index().on(table.createdAt),
    index('outbox_failed')
      .on(table.createdAt)
      .where(sql`${table.status} = 'failed'`),
    index().on(table.to),
    index().on(table.about),
  ],
);
export type MailRow = typeof outbox.$inferSelect;
