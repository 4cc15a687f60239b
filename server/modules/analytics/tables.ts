import { date, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { artisans } from '../artisans/tables';

/** How often a shop's pieces were looked at, on each day in India. Nothing records who looked. */
export const shopViews = pgTable(
  'shop_views',
  {
    artisanId: text()
      .notNull()
      .references(() => artisans.id),
    day: date().notNull(),
    views: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.artisanId, table.day] }), index().on(table.day)],
);
