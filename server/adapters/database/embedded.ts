import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { existsSync, fsyncSync, renameSync, rmSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import type { Connection } from './database';
import type { Prepare } from './migrations';
import { tidy } from './tidying';

interface Internals {
  NODEFS: { stream_ops: { fsync(stream: { nfd?: number }): number } };
}

/** As shipped, PGlite never syncs to disk, so a power cut could lose an order that a buyer was told is paid. */
async function openDurably(folder: string): Promise<PGlite> {
  const client = await PGlite.create(folder, {
    extensions: { pg_trgm },
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
      '-c',
      'wal_sync_method=fsync',
    ],
  });
  (client.Module as unknown as Internals).NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
  return client;
}

/** Builds the database beside its place, so that a first start that is cut short leaves no half of one. */
async function create(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  renameSync(unfinished, folder);
}

/** The caller holds the lock on the data folder: two processes on one database lose data silently. */
export async function openEmbedded(folder: string, prepare?: Prepare): Promise<Connection> {
  if (!existsSync(folder)) await create(folder);
  const client = await openDurably(folder);
  const db = drizzle(client, { casing: 'snake_case' });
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
