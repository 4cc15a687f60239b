import { existsSync, renameSync, rmSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import type { Logger } from 'pino';
import type { Connection } from './database';
import type { Prepare } from './migrations';
import { openReviving } from './reviving';
import { tidy } from './tidying';

/** Builds the database beside its place, so that a first start that is cut short leaves no half of one. */
async function create(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  renameSync(unfinished, folder);
}

/** The caller holds the lock on the data folder: two processes on one database lose data silently. */
export async function openEmbedded(folder: string, prepare?: Prepare, log?: Logger): Promise<Connection> {
  if (!existsSync(folder)) await create(folder);
  const client = await openReviving(folder, log);
  // Drizzle asks only for queries and transactions.
  const db = drizzle({ client: client as PGlite, casing: 'snake_case' });
  await prepare?.(db).catch(async (error: unknown) => {
    await client.close();
    throw error;
  });
  return {
    db,
    executeSql: async (text, values) =>
      values?.length
        ? client.query(text, values)
        : { rows: (await client.exec(text)).flatMap(({ rows }) => rows) },
    tidy: () => tidy(client),
    close: () => client.close(),
  };
}
