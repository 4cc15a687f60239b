import { sql } from 'drizzle-orm';
import { readMigrationFiles, type MigrationMeta } from 'drizzle-orm/migrator';
import { CannotStart } from '../../cannotStart';
import { MIGRATIONS } from '../../paths';
import { rowsOf, type Database } from './database';

/** What is done to a database as it is opened, while no other server does the same. */
export type Prepare = (db: Database) => Promise<unknown>;

const knownMigrations = (): MigrationMeta[] => readMigrationFiles({ migrationsFolder: MIGRATIONS });

/** A level is the time at which the last migration was written, as in Drizzle's journal. An empty database is at 0. */
export async function levelOf(db: Database): Promise<number> {
  const journal = await rowsOf(
    db,
    sql`select 1 where to_regclass('drizzle.__drizzle_migrations') is not null`,
  );
  if (journal.length === 0) return 0;
  const [last] = await rowsOf<{ level: string | null }>(
    db,
    sql`select max(created_at)::text as level from drizzle.__drizzle_migrations`,
  );
  return Number(last?.level ?? 0);
}

export function standingOf(level: number): 'current' | 'older' | 'newer' | 'unknown' {
  const levels = [0, ...knownMigrations().map(({ folderMillis }) => folderMillis)];
  const latest = Math.max(...levels);
  if (level >= latest) return level === latest ? 'current' : 'newer';
  return levels.includes(level) ? 'older' : 'unknown';
}

/** Older code would write rows that the newer schema does not expect. Only reads, and returns the level. */
export async function checkLevel(db: Database): Promise<number> {
  const level = await levelOf(db);
  const standing = standingOf(level);
  if (standing === 'newer')
    throw new CannotStart(
      'A newer Karigar has upgraded this database, so this version leaves it alone. Run the newer one, or restore ' +
        'a backup from before the upgrade with "karigar restore FILE --overwrite".',
    );
  if (standing === 'unknown')
    throw new CannotStart(
      'This database has migrations that are not Karigar’s, so it is left alone. Check DATA_DIR or DATABASE_URL.',
    );
  return level;
}

/** All or nothing. Drizzle's own migrator can neither stop at a level nor join a transaction, and a restore needs both. */
export async function migrate(db: Database, upTo = Infinity): Promise<void> {
  const level = await checkLevel(db);
  const due = knownMigrations().filter(({ folderMillis }) => folderMillis > level && folderMillis <= upTo);
  if (due.length === 0) return;
  await db.transaction(async (db) => {
    await db.execute(sql`create schema if not exists drizzle`);
    await db.execute(sql`create table if not exists drizzle.__drizzle_migrations
      (id serial primary key, hash text not null, created_at bigint)`);
    for (const { sql: statements, hash, folderMillis } of due) {
      for (const statement of statements) await db.execute(sql.raw(statement));
      await db.execute(
        sql`insert into drizzle.__drizzle_migrations (hash, created_at) values (${hash}, ${folderMillis})`,
      );
    }
  });
}
