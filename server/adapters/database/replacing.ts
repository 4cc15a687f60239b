import { existsSync, renameSync, rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { drizzle } from 'drizzle-orm/node-postgres';
import { Client } from 'pg';
import { CannotStart } from '../../cannotStart';
import type { Settings } from '../../settings';
import { databaseIn, lockDataFolder } from '../dataFolder';
import type { Connection, Database } from './database';

/** A database that nobody else is using, whatever state it is in. */
export interface Replaceable {
  /** Reads it as it is, without migrating. Nothing, if there is none yet. */
  look<T>(read: (db: Database) => Promise<T>): Promise<T | undefined>;
  /** `fill` must work in one transaction. If it fails, the database is as it was. */
  replace<T>(fill: (connection: Connection) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true });

async function onEmbedded<T>(folder: string, work: (connection: Connection) => Promise<T>): Promise<T> {
  const connection = await (await import('./embedded')).openEmbedded(folder);
  return work(connection).finally(() => connection.close());
}

/** The new one is built beside the old one, which may be too damaged to open. */
function embedded(dataDir: string): Replaceable {
  const unlock = lockDataFolder(dataDir);
  const folder = databaseIn(dataDir);
  const [next, previous] = [`${folder}.restoring`, `${folder}.replaced`];
  return {
    look: async (read) => (existsSync(folder) ? onEmbedded(folder, ({ db }) => read(db)) : undefined),
    async replace(fill) {
      remove(next);
      try {
        const result = await onEmbedded(next, fill);
        if (existsSync(folder)) {
          remove(previous);
          renameSync(folder, previous);
        }
        renameSync(next, folder);
        remove(previous);
        return result;
      } finally {
        remove(next);
      }
    },
    close: async () => unlock(),
  };
}

/** A server that has just stopped takes a moment to be gone from the list. */
async function checkAlone(client: Client): Promise<void> {
  for (let looks = 0; looks < 30; looks++) {
    const others = await client.query(`select from pg_stat_activity
      where datname = current_database() and backend_type = 'client backend' and pid <> pg_backend_pid()`);
    if (others.rowCount === 0) return;
    await sleep(100);
  }
  throw new CannotStart(
    'Something else is connected to the database in DATABASE_URL. Stop every server first.',
  );
}

async function postgres(url: string): Promise<Replaceable> {
  const client = new Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // If the database goes away, the work's own queries say so.
  client.on('error', () => undefined);
  await client.connect().catch((error: NodeJS.ErrnoException) => {
    throw new CannotStart(`Cannot reach the database in DATABASE_URL: ${error.message || error.code}`);
  });
  // A server that starts from now on waits for this lock.
  await client.query("select pg_advisory_lock(hashtext('karigar migrations'))");
  const db = drizzle(client, { casing: 'snake_case' });
  const close = () => client.end();
  return {
    look: (read) => read(db),
    async replace(fill) {
      await checkAlone(client);
      await client.query('set statement_timeout = 0; set idle_in_transaction_session_timeout = 0');
      return fill({ db, executeSql: (text, values) => client.query(text, values), close });
    },
    close,
  };
}

export const openToReplace = async ({ databaseUrl, dataDir }: Settings): Promise<Replaceable> =>
  databaseUrl ? postgres(databaseUrl) : embedded(dataDir);
