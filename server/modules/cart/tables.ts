import { sql } from 'drizzle-orm';
import { check, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { id, moment, sequence } from '../../adapters/database/columns';
import { users } from '../accounts/tables';
import { variants } from '../catalog/tables';
import { orders } from '../orders/tables';

export const carts = pgTable('carts', {
  userId: text()
    .primaryKey()
    .references(() => users.id),
  /** The unpaid order whose lines came back, until the cart is next empty. */
  returnedFrom: text().references(() => orders.id),
  updatedAt: moment().notNull(),
});
export type CartRow = typeof carts.$inferSelect;

export const cartLines = pgTable(
  'cart_lines',
  {
    id: id(),
    sequence: sequence(),
    userId: text()
      .notNull()
      .references(() => carts.userId),
    variantId: text()
      .notNull()
      .references(() => variants.id),
    note: text().notNull(),
    quantity: integer().notNull(),
  },
  (table) => [
    unique('cart_lines_one_of_a_kind').on(table.userId, table.variantId, table.note),
    check('quantity_positive', sql`${table.quantity} > 0`),
  ],
);
