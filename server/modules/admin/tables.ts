import { bigint, index, pgTable, text } from 'drizzle-orm/pg-core';
import { moment } from '../../adapters/database/columns';
import { orders } from '../orders/tables';

/** What staff find an order by: its number, its buyer and its addressee, in small letters. Triggers keep it current. */
export const orderWords = pgTable(
  'order_words',
  {
    orderId: text()
      .primaryKey()
      .references(() => orders.id),
    createdAt: moment().notNull(),
    sequence: bigint({ mode: 'number' }).notNull(),
    words: text().notNull(),
  },
  // Every search reads the pending list, so it is kept short.
  (table) => [index().using('gin', table.words.op('gin_trgm_ops')).with({ gin_pending_list_limit: 128 })],
);
