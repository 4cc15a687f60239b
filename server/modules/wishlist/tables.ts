import { boolean, index, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { moment, sequence } from '../../adapters/database/columns';
import { users } from '../accounts/tables';
import { products } from '../catalog/tables';

export const wishes = pgTable(
  'wishes',
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    productId: text()
      .notNull()
      .references(() => products.id),
    sequence: sequence(),
    /** Set once the piece has been seen sold out, until it is back. */
    isWaiting: boolean().notNull().default(false),
    /** When its owner was last told that the piece was back. */
    toldAt: moment(),
  },
  (table) => [index().on(table.productId), primaryKey({ columns: [table.userId, table.productId] })],
);
