import { sql, type SQL } from 'drizzle-orm';
import { rowsOf, type Database } from './database';

export interface Column {
  name: string;
  type: string;
}

const notOfAnExtension = (oid: SQL): SQL =>
  sql`not exists (select from pg_depend where objid = ${oid} and deptype = 'e')`;

const OWN_RELATION = sql`relnamespace = 'public'::regnamespace and ${notOfAnExtension(sql`pg_class.oid`)}`;

/** Every table, with the columns that can be written. The database names them, so none can be forgotten. */
export async function tablesIn(db: Database): Promise<Map<string, Column[]>> {
  const tables = await rowsOf<{ name: string; columns: Column[] }>(
    db,
    sql`select relname as name,
        json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
      from pg_class join pg_attribute on attrelid = pg_class.oid
      where ${OWN_RELATION} and relkind = 'r' and attnum > 0 and not attisdropped and attgenerated = ''
      group by relname order by relname`,
  );
  return new Map(tables.map(({ name, columns }) => [name, columns]));
}

/** The last number of each sequence that has given one. */
export async function sequencesIn(db: Database): Promise<Record<string, string>> {
  const sequences = await rowsOf<{ name: string; last: string }>(
    db,
    sql`select sequencename as name, last_value::text as last from pg_sequences
      where schemaname = 'public' and last_value is not null`,
  );
  return Object.fromEntries(sequences.map(({ name, last }) => [name, last]));
}

export const foreignKeysIn = (db: Database): Promise<{ table: string; name: string; definition: string }[]> =>
  rowsOf(
    db,
    sql`select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
      from pg_constraint join pg_class on pg_class.oid = conrelid where ${OWN_RELATION} and contype = 'f'`,
  );

/** Drops all that migrations make. The schema stays, since its grants and extensions may be an administrator's. */
export async function dropEverything(db: Database): Promise<void> {
  const drops = await rowsOf<{ statement: string }>(
    db,
    sql`select format('drop routine if exists %s cascade', oid::regprocedure) as statement, 1 as turn from pg_proc
        where pronamespace = 'public'::regnamespace and ${notOfAnExtension(sql`pg_proc.oid`)}
      union all select format('drop table if exists %s cascade', oid::regclass), 2 from pg_class
        where ${OWN_RELATION} and relkind in ('r', 'p')
      union all select format('drop sequence if exists %s cascade', oid::regclass), 3 from pg_class
        where ${OWN_RELATION} and relkind = 'S'
      union all select format('drop type if exists %s cascade', oid::regtype), 4 from pg_type
        where typnamespace = 'public'::regnamespace and typtype in ('e', 'd') and ${notOfAnExtension(sql`pg_type.oid`)}
      order by turn`,
  );
  for (const { statement } of drops) await db.execute(sql.raw(statement));
  await db.execute(sql`drop schema if exists drizzle cascade`);
}
