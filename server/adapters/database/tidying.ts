import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';

// Autovacuum's rule for statistics, with growth on disk beside it: a crash loses the counts of changed rows.
const UNTIDY = `select relid::regclass::text as name from pg_stat_user_tables join pg_class on pg_class.oid = relid
  where relkind = 'r' and (n_mod_since_analyze > 50 + reltuples / 10
    or pg_relation_size(relid) / current_setting('block_size')::int > 4 + relpages * 1.1)`;

/** The embedded database has no autovacuum. Requests wait while a table is tidied, and get in between two. */
export async function tidy(client: Pick<PGlite, 'query' | 'exec'>): Promise<void> {
  for (const { name } of (await client.query<{ name: string }>(UNTIDY)).rows) {
    await client.exec(`VACUUM ANALYZE ${name}`);
    await nextTurn();
  }
}
