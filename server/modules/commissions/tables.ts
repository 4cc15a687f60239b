import { sql } from 'drizzle-orm';
import { boolean, date, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { id, moment, paise, sequence } from '../../adapters/database/columns';
import { users } from '../accounts/tables';
import { artisans } from '../artisans/tables';
import { conversations } from '../conversations/tables';
import { orders } from '../orders/tables';

/** A quote, whose terms never change. Its own lock guards it until it is ordered, and then the order's does. */
export const commissions = pgTable(
  'commissions',
  {
    id: id(),
    sequence: sequence(),
    conversationId: text()
      .notNull()
      .references(() => conversations.id),
    shopperId: text()
      .notNull()
      .references(() => users.id),
    artisanId: text()
      .notNull()
      .references(() => artisans.id),
    title: text().notNull(),
    description: text().notNull(),
    materials: text().array().notNull(),
    category: text().notNull(),
    hsn: text().notNull(),
    /** In basis points. Null follows the rule for the HSN code. */
    gstRate: integer(),
    price: paise().notNull(),
    shipping: paise().notNull(),
    depositPercent: integer().notNull(),
    workDays: integer().notNull(),
    readyBy: date().notNull(),
    changes: integer().notNull(),
    validUntil: date().notNull(),
    ending: text().$type<'withdrawn' | 'declined'>(),
    /** The latest. If that ends unpaid, the quote can be accepted again. */
    orderId: text()
      .unique()
      .references(() => orders.id),
    changesAsked: integer().notNull().default(0),
    /** Of the finished piece. */
    photos: text().array().notNull().default([]),
    /** While it waits for the buyer: when they are reminded or, once they have been, when it lapses. */
    dueAt: moment(),
    isReminded: boolean().notNull().default(false),
    createdAt: moment().notNull(),
  },
  (table) => [
    index().on(table.conversationId),
    index()
      .on(table.dueAt)
      .where(sql`${table.dueAt} is not null`),
  ],
);
export type CommissionRow = typeof commissions.$inferSelect;
