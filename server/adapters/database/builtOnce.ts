import {
  getTableColumns,
  inArray,
  sql,
  type Column,
  type Placeholder,
  type SQL,
  type Table,
} from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgColumn, PgInsertBase, PgInsertValue, PgQueryResultHKT, PgTable } from 'drizzle-orm/pg-core';
import type { Database } from './database';
import { keptStatements, type Builder, type Row } from './keptStatements';

// Drizzle takes longer to build a statement than PostgreSQL takes to run it. Its own `prepare` ties the statement to
// one connection, and so cannot serve transactions. These keep the text, and run it on whichever they are given.

/** Stands for a value that each call brings. */
export type Given<Value> = Placeholder<string, Value>;

type ValueOf<StandIn> = StandIn extends Given<infer Value> ? Value : never;
type ValuesOf<List extends unknown[]> = {
  [At in keyof List]: List[At] extends (infer Item)[] ? ValueOf<Item>[] : ValueOf<List[At]>;
};

/**
 * `build` gets a stand-in for each value, and a list of them for each list, so the statement can depend on nothing but
 * the lists' lengths. A stand-in is encoded for its column only in `values`: elsewhere, give text, numbers or dates.
 */
export function builtOnce<StandIn extends (Given<unknown> | Given<unknown>[])[], Result>(
  build: (db: Database, ...given: StandIn) => Builder<Result>,
): (db: Database, ...values: ValuesOf<StandIn>) => Promise<Result> {
  const runFor = keptStatements<Result>();
  return (db, ...values) => {
    const shape = values.map((value) => (Array.isArray(value) ? value.length : '')).join();
    const run = runFor(shape, (next) =>
      build(db, ...(values.map((value) => (Array.isArray(value) ? value.map(next) : next())) as StandIn)),
    );
    return run(db, ([] as unknown[]).concat(...values));
  };
}

/** For inserts into one table. `finish` adds what to do on a conflict, and what to return. */
export function insertBuiltOnce<Into extends PgTable, Result>(
  table: Into,
  finish = (insert: PgInsertBase<Into, PgQueryResultHKT>) => insert as Builder<Result>,
): (db: Database, ...rows: Into['$inferInsert'][]) => Promise<Result> {
  const runFor = keptStatements<Result>();
  const columns = Object.entries(getTableColumns<Table>(table)).filter(
    ([, column]) => !column.generatedIdentity && !column.generated,
  );
  return (db, ...rows: Row[]) => {
    const values: unknown[] = [];
    const keysByRow = rows.map((row) => {
      const keys: string[] = [];
      for (const [key, column] of columns) {
        const value: unknown = row[key] === undefined ? column.defaultFn?.() : row[key];
        if (value === undefined) continue;
        keys.push(key);
        values.push(value);
      }
      return keys;
    });
    const run = runFor(keysByRow.join(' '), (next) => {
      const given = keysByRow.map((keys) => Object.fromEntries(keys.map((key) => [key, next()])));
      return finish(db.insert(table).values(given as PgInsertValue<Into>[]));
    });
    return run(db, values);
  };
}

/** Sets the same values in each row of these ids. One that is undefined stays as it is. */
export function updateBuiltOnce<Of extends PgTable & { id: PgColumn }>(
  table: Of,
): (db: Database, ids: string[], changes: Partial<Of['$inferInsert']>) => Promise<unknown> {
  const runFor = keptStatements();
  return (db, ids, changes) => {
    const cells = Object.entries(changes).filter(([, value]) => value !== undefined);
    const run = runFor(`${cells.map(([key]) => key).join()} ${ids.length}`, (next) =>
      db
        .update<PgTable>(table)
        .set(Object.fromEntries(cells.map(([key]) => [key, next()])))
        .where(inArray(table.id, ids.map(next))),
    );
    return run(db, [...cells.map(([, value]) => value), ...ids]);
  };
}

/** The value that an insert brought for this column, where it meets a row that is there already. */
export const brought = (column: Column): SQL => sql`excluded.${sql.identifier(toSnakeCase(column.name))}`;
