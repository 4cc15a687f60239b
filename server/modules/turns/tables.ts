import { pgTable, text } from 'drizzle-orm/pg-core';
import { moment } from '../../adapters/database/columns';

/** When each of the slower background tasks is next due, on whichever server asks first. */
export const turns = pgTable('turns', { task: text().primaryKey(), dueAt: moment().notNull() });
