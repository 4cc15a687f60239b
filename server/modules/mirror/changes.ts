import { lt, sql } from 'drizzle-orm';
import { only, type Rows } from '../../adapters/database/database';
import type { Context } from '../../context';
import { catalogChanges, type ChangeKind } from './tables';

const KEPT_SECONDS = 3600;

/** How far a reader has got. A snapshot names the transactions that had ended, whatever order they began in. */
export interface Cursor {
  snapshot: string;
  /** The database's own clock, in seconds. */
  now: number;
  started: number;
}

export interface News {
  cursor: Cursor;
  /** Null where the reader must start afresh: it has been away too long, or the database may be another by now. */
  changes: { kind: ChangeKind; id: string }[] | null;
}

export async function newsSince({ db }: Context, seen: Cursor | undefined): Promise<News> {
  const { rows } = (await db.execute(sql`select pg_current_snapshot()::text as snapshot,
    date_part('epoch', now()) as now, date_part('epoch', pg_postmaster_start_time()) as started,
    catalog_changes_since(${seen?.snapshot ?? null}::pg_snapshot) as changes`)) as Rows;
  const { changes, ...cursor } = only(rows as (Cursor & Pick<News, 'changes'>)[]);
  const follows = cursor.started === seen?.started && cursor.now - seen.now < KEPT_SECONDS / 2;
  return { cursor, changes: follows ? (changes ?? []) : null };
}

export async function forgetOldChanges({ db }: Context): Promise<void> {
  await db
    .delete(catalogChanges)
    .where(lt(catalogChanges.at, sql`now() - make_interval(secs => ${KEPT_SECONDS})`));
}
