import { drizzle } from 'drizzle-orm/node-postgres';
import { migrate } from 'drizzle-orm/node-postgres/migrator';
import { Pool } from 'pg';
import type { Logger } from 'pino';
import { CannotStart } from '../../cannotStart';
import { MIGRATIONS } from '../../paths';
import type { Connection } from './database';
import { PreparingClient } from './preparing';

async function migrateAlone(pool: Pool): Promise<void> {
  const client = await pool.connect().catch((error: NodeJS.ErrnoException) => {
    throw new CannotStart(`Cannot reach the database in DATABASE_URL: ${error.message || error.code}`);
  });
  try {
    await client.query("SELECT pg_advisory_lock(hashtext('karigar migrations'))");
    await migrate(drizzle(client), { migrationsFolder: MIGRATIONS });
  } finally {
    // Closing the connection gives the lock up.
    client.release(true);
  }
}

export async function openPostgres(url: string, log: Logger): Promise<Connection> {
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
  await migrateAlone(pool);
  return {
    db: drizzle(pool, { casing: 'snake_case' }),
    executeSql: (text, values) => pool.query(text, values),
    close: () => pool.end(),
  };
}
