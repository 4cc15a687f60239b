import { drizzle } from 'drizzle-orm/node-postgres';
import type { Pool } from 'pg';
import type { Logger } from 'pino';
import { CannotStart } from '../../cannotStart';
import type { Connection, Database } from './database';
import type { Prepare } from './migrations';
import { onOneConnection } from './oneConnection';
import { PreparingClient } from './preparing';
import { WatchedPool } from './watchedPool';

async function prepareAlone(pool: Pool, prepare: Prepare): Promise<void> {
  const client = await pool.connect().catch((error: Error) => {
    throw new CannotStart(`Cannot reach the database in DATABASE_URL: ${error.message}`);
  });
  try {
    await client.query("SELECT pg_advisory_lock(hashtext('karigar migrations'))");
    await prepare(drizzle(client, { casing: 'snake_case' }));
  } finally {
    // Closing the connection gives the lock up.
    client.release(true);
  }
}

export async function openPostgres(url: string, log: Logger, prepare: Prepare): Promise<Connection> {
  const pool = new WatchedPool(
    {
      connectionString: url,
      connectionTimeoutMillis: 10_000,
      idleTimeoutMillis: 300_000,
      Client: PreparingClient,
      pipeline: true,
    },
    log,
  );
  await prepareAlone(pool, prepare);
  const db: Database = drizzle(pool, { casing: 'snake_case' });
  // Drizzle never gives a connection back if BEGIN fails on it, so a few restarts of PostgreSQL would empty the pool.
  db.transaction = (work, config) => onOneConnection(db, (held) => held.transaction(work, config));
  return {
    db,
    executeSql: (text, values) => pool.query(text, values),
    close: () => pool.end(),
  };
}
