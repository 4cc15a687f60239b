import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { moment, sequence } from '../../adapters/database/columns';

export const incidents = pgTable(
  'incidents',
  {
    /** The request's. */
    id: text().primaryKey(),
    sequence: sequence(),
    reference: text().notNull(),
    route: text().notNull(),
    status: integer().notNull(),
    code: text().notNull(),
    cause: text().notNull(),
    userId: text(),
    at: moment().notNull(),
  },
  (table) => [index().on(table.reference), index().on(table.sequence)],
);
export type NewIncident = typeof incidents.$inferInsert;
