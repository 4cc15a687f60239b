import { drizzle } from 'drizzle-orm/node-postgres';
import { Pool } from 'pg';
import type { Logger } from 'pino';
import { CannotStart } from '../../cannotStart';
import type { Connection } from './database';
import type { Prepare } from './migrations';
import { PreparingClient } from './preparing';

async function prepareAlone(pool: Pool, prepare: Prepare): Promise<void> {
  const client = await pool.connect().catch((error: NodeJS.ErrnoException) => {
    throw new CannotStart(`Cannot reach the database in DATABASE_URL: ${error.message || error.code}`);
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
  const pool = new Pool({
    connectionString: url,
    connectionTimeoutMillis: 10_000,
    idleTimeoutMillis: 300_000,
    Client: PreparingClient,
    pipeline: true,
  });
  const lost = (error: Error) => log.warn({ reason: error.message }, 'lost a database connection');
  // Unheard, either event would end the process when the database restarts.
  pool.on('error', lost).on('connect', (client) => client.on('error', lost));
  await prepareAlone(pool, prepare);
  return {
    db: drizzle(pool, { casing: 'snake_case' }),
    executeSql: (text, values) => pool.query(text, values),
    close: () => pool.end(),
  };
}
