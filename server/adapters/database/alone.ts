import { Client } from 'pg';

/**
 * Runs `work` while no other server on this PostgreSQL runs work of that name, and waits for one that does.
 * Without an address the database is embedded, and has one server anyway.
 */
export async function alone<T>(url: string | undefined, name: string, work: () => Promise<T>): Promise<T> {
  if (!url) return work();
  // The lock ends with this connection, however the process ends.
  const client = new Client(url);
  // If the database goes away, the work's own queries say so.
  client.on('error', () => undefined);
  await client.connect();
  try {
    await client.query('SELECT pg_advisory_lock(hashtext($1))', [`karigar ${name}`]);
    return await work();
  } finally {
    await client.end();
  }
}
