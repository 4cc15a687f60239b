import { sql } from 'drizzle-orm';
import { check, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { id, moment, sequence } from '../../adapters/database/columns';
import { users } from '../accounts/tables';
import { artisans } from '../artisans/tables';
import { products } from '../catalog/tables';

export const reviews = pgTable(
  'reviews',
  {
    id: id(),
    sequence: sequence(),
    productId: text()
      .notNull()
      .references(() => products.id),
    /** The piece's maker, kept here to find a shop's reviews by. */
    artisanId: text()
      .notNull()
      .references(() => artisans.id),
    authorId: text()
      .notNull()
      .references(() => users.id),
    rating: integer().notNull(),
    comment: text().notNull(),
    images: text().array().notNull().default([]),
    /** `by` is the id of the artisan or admin who gave it. */
    response: jsonb().$type<{ message: string; by: string; at: string }>(),
    /** Set while an admin has hidden it. Its stars are then no part of the piece's rating. */
    hiddenReason: text(),
    createdAt: moment().notNull(),
    editedAt: moment(),
  },
  (table) => [
    index().on(table.artisanId, table.createdAt),
    index('reviews_unanswered')
      .on(table.artisanId)
      .where(sql`${table.response} is null and ${table.hiddenReason} is null`),
    unique('reviews_one_each').on(table.productId, table.authorId),
    index().on(table.authorId),
    check('rating_in_stars', sql`${table.rating} between 1 and 5`),
  ],
);
