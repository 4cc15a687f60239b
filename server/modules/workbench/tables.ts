import { sql } from 'drizzle-orm';
import { check, date, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { WEEKDAYS, type Outlook } from '../../../contract/workbench';
import { artisans } from '../artisans/tables';
import { orderLines, parcels } from '../orders/tables';

/** A shop without a row works every day, on one order at a time. */
export const workbenches = pgTable(
  'workbenches',
  {
    artisanId: text()
      .primaryKey()
      .references(() => artisans.id),
    weekdays: integer().array().notNull().default(WEEKDAYS),
    daysOff: date().array().notNull().default([]),
    /** How many orders are worked on side by side. */
    places: integer().notNull().default(1),
  },
  (table) => [check('bench_is_worked', sql`cardinality(${table.weekdays}) > 0 and ${table.places} > 0`)],
);

/** One place at a bench for one day. Its key is what keeps two buyers from getting the same. */
export const slots = pgTable(
  'slots',
  {
    artisanId: text()
      .notNull()
      .references(() => workbenches.artisanId),
    day: date().notNull(),
    place: integer().notNull(),
    lineId: text()
      .notNull()
      .references(() => orderLines.id),
  },
  (table) => [primaryKey({ columns: [table.artisanId, table.day, table.place] }), index().on(table.lineId)],
);

/** What is known of a parcel's date, beyond the promise itself. */
export const promises = pgTable('promises', {
  parcelId: text()
    .primaryKey()
    .references(() => parcels.id),
  neededBy: date(),
  /** How it stood when its artisan was last warned, or when it came right again. */
  warnedOf: text().$type<Outlook>(),
  /** The latest day of leaving that its buyer has been told of, if that is after the promised one. */
  delayedTo: date(),
});
