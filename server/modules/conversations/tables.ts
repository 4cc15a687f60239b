import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  index,
  jsonb,
  pgTable,
  text,
  unique,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { ConversationGround, Side } from '../../../contract/conversations';
import type { MessageEvent } from '../../../contract/messageEvents';
import type { MessageSubject } from '../../../contract/wire/conversations';
import { id, moment, sequence } from '../../adapters/database/columns';
import { users } from '../accounts/tables';
import { artisans } from '../artisans/tables';

export const conversations = pgTable(
  'conversations',
  {
    id: id(),
    shopperId: text()
      .notNull()
      .references(() => users.id),
    artisanId: text()
      .notNull()
      .references(() => artisans.id),
    shopperBlocks: boolean().notNull().default(false),
    artisanBlocks: boolean().notNull().default(false),
    /** Set while an admin has closed it. */
    closedReason: text(),
    /** Of its newest message, kept here to sort inboxes by. */
    lastSequence: bigint({ mode: 'number' }),
    createdAt: moment().notNull(),
  },
  (table) => [
    unique('conversations_one_per_pair').on(table.shopperId, table.artisanId),
    index().on(table.artisanId, table.lastSequence),
    check('conversation_of_two', sql`${table.shopperId} <> ${table.artisanId}`),
  ],
);
export type ConversationRow = typeof conversations.$inferSelect;

export const PERSON = { shopper: conversations.shopperId, artisan: conversations.artisanId };

const conversationId = () =>
  text()
    .notNull()
    .references(() => conversations.id);

export const messages = pgTable(
  'messages',
  {
    id: id(),
    sequence: sequence(),
    conversationId: conversationId(),
    by: text().$type<Side>().notNull(),
    text: text().notNull(),
    photos: text().array().notNull().default([]),
    about: jsonb().$type<MessageSubject>(),
    event: jsonb().$type<MessageEvent>(),
    /** By the other side. */
    isRead: boolean().notNull().default(false),
    /** When mail about it was written, or found to be unwanted. */
    toldAt: moment(),
    at: moment().notNull(),
  },
  (table) => [
    index('messages_untold')
      .on(table.at)
      .where(sql`not ${table.isRead} and ${table.toldAt} is null`),
    index().on(table.conversationId, table.sequence),
    index('messages_unread')
      .on(table.conversationId, table.by)
      .where(sql`not ${table.isRead}`),
  ],
);
export type MessageRow = typeof messages.$inferSelect;

export const conversationReports = pgTable(
  'conversation_reports',
  {
    id: id(),
    sequence: sequence(),
    conversationId: conversationId(),
    by: text().$type<Side>().notNull(),
    ground: text().$type<ConversationGround>().notNull(),
    note: text().notNull(),
    isOpen: boolean().notNull().default(true),
    at: moment().notNull(),
  },
  (table) => [
    uniqueIndex('conversation_reports_one_open_each')
      .on(table.conversationId, table.by)
      .where(sql`${table.isOpen}`),
  ],
);
