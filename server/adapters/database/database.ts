import type { SQL } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** The database, or a transaction on it. */
export type Database = PgDatabase<PgQueryResultHKT>;

export interface Rows {
  rows: unknown[];
}

export interface Connection {
  db: Database;
  /** Runs SQL that a library wrote. Without values, it may hold several statements. */
  executeSql(text: string, values?: unknown[]): Promise<Rows>;
  /** Housekeeping that this kind of database does not do by itself. */
  tidy?(): Promise<void>;
  close(): Promise<void>;
}

export const rowsOf = async <Row>(db: Database, statement: SQL): Promise<Row[]> =>
  ((await db.execute(statement)) as Rows).rows as Row[];

/** The row of a statement that always gives one. */
export function only<T>([row]: T[]): T {
  if (row === undefined) throw new Error('The statement gave no row');
  return row;
}
