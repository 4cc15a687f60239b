import { drizzle } from 'drizzle-orm/node-postgres';
import { Pool, type PoolClient } from 'pg';
import type { Database } from './database';

const onClient = new WeakMap<PoolClient, Database>();

/** Holds one connection of a pool for `work`. A transaction, and the embedded database, are one already. */
export async function onOneConnection<T>(db: Database, work: (db: Database) => Promise<T>): Promise<T> {
  if (!('$client' in db && db.$client instanceof Pool)) return work(db);
  const client = await db.$client.connect();
  const held = onClient.get(client) ?? drizzle(client, { casing: 'snake_case' });
  onClient.set(client, held);
  return work(held).finally(() => client.release());
}
