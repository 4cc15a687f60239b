import { sql, type SQL } from 'drizzle-orm';
import { foreignKeysIn, type Column } from './catalogue';
import type { Database } from './database';

const listOf = (parts: SQL[]): SQL => sql.join(parts, sql`, `);
const inPublic = (name: string): SQL => sql`public.${sql.identifier(name)}`;

/** Each row as a JSON list of its values in PostgreSQL's own text, which every type reads back exactly. */
export const rowsAsText = (table: string, columns: Column[]): SQL =>
  sql`select to_json(array[${listOf(columns.map(({ name }) => sql`${sql.identifier(name)}::text`))}])::text
    from ${inPublic(table)}`;

/** Takes a JSON list of such rows. `at` is where a column stands in each. */
export async function insertRows(
  db: Database,
  table: string,
  columns: (Column & { at: number })[],
  rows: string,
): Promise<void> {
  await db.execute(
    sql`insert into ${inPublic(table)} (${listOf(columns.map(({ name }) => sql`${sql.identifier(name)}`))})
      overriding system value
      select ${listOf(columns.map(({ at, type }) => sql.raw(`(cells ->> ${at})::${type}`)))}
      from jsonb_array_elements(${rows}::text::jsonb) as cells`,
  );
}

export async function setSequences(db: Database, sequences: Record<string, string>): Promise<void> {
  await db.execute(
    sql`select setval(to_regclass(format('public.%I', key)), value::bigint)
      from json_each_text(${JSON.stringify(sequences)}::text::json)`,
  );
}

/**
 * Empties the tables, for `load` to fill in any order. Their triggers rest meanwhile: they would refuse half a posting,
 * and write again what is being loaded. Foreign keys are checked at the end. It takes only the tables' owner, and a
 * transaction.
 */
export async function refill(db: Database, tables: string[], load: () => Promise<void>): Promise<void> {
  const keys = await foreignKeysIn(db);
  const alter = (table: string, change: SQL) => db.execute(sql`alter table ${inPublic(table)} ${change}`);
  for (const { table, name } of keys) await alter(table, sql`drop constraint ${sql.identifier(name)}`);
  for (const table of tables) {
    await alter(table, sql`disable trigger user`);
    await db.execute(sql`delete from ${inPublic(table)}`);
  }
  await load();
  for (const table of tables) await alter(table, sql`enable trigger user`);
  await db.execute(sql`analyze ${listOf(tables.map(inPublic))}`);
  for (const { table, name, definition } of keys)
    await alter(table, sql`add constraint ${sql.identifier(name)} ${sql.raw(definition)}`);
}
