import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type SQL } from 'drizzle-orm';
import { newId } from './columns';
import { rowsOf, type Database } from './database';
import { onOneConnection } from './oneConnection';

const BATCH_BYTES = 1024 ** 2;
const FIRST_BATCH = 16;
const LARGEST_BATCH = 4096;

/** The rows of a query that selects one text, about a megabyte at a time. */
export type Batches = AsyncIterable<string[]>;
export type Hold = (query: SQL) => Promise<Batches>;

async function* batchesOf(db: Database, cursor: string): Batches {
  for (let size = FIRST_BATCH; ;) {
    // The embedded database answers without a turn of the event loop, which would shut out every request.
    await nextTurn();
    const rows = await rowsOf<{ line: string }>(db, sql.raw(`fetch ${size} from ${cursor}`));
    const lines = rows.map(({ line }) => line);
    if (lines.length > 0) yield lines;
    if (lines.length < size) return;
    const bytes = lines.reduce((sum, line) => sum + line.length, 0);
    size = Math.min(size * 4, LARGEST_BATCH, Math.ceil((size * BATCH_BYTES) / bytes));
  }
}

/**
 * Reads many queries as of one moment, at the reader's own pace. `take` names them in a transaction, at whose end the
 * database sets their rows aside on its disk. So the embedded database, which has one connection, is free during `read`.
 */
export const withSnapshot = <Taken>(
  db: Database,
  take: (db: Database, hold: Hold) => Promise<Taken>,
  read: (taken: Taken, db: Database) => Promise<void>,
): Promise<void> =>
  onOneConnection(db, async (connection) => {
    const cursors: string[] = [];
    const taken = await connection.transaction(
      async (db) => {
        await db.execute(sql`set local datestyle = 'ISO'`);
        await db.execute(sql`set local statement_timeout = 0`);
        return take(db, async (query) => {
          const cursor = `snapshot_${newId()}`;
          await db.execute(
            sql`declare ${sql.raw(cursor)} no scroll cursor with hold for select * from (${query}) as held (line)`,
          );
          cursors.push(cursor);
          return batchesOf(connection, cursor);
        });
      },
      { isolationLevel: 'repeatable read', accessMode: 'read only' },
    );
    try {
      await read(taken, connection);
    } finally {
      for (const cursor of cursors) await connection.execute(sql.raw(`close ${cursor}`));
    }
  });
