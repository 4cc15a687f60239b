import { closeSync, fsyncSync, statfsSync } from 'node:fs';
import { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import { CannotStart } from '../../cannotStart';
import { DatabaseAway } from '../outages';

/** Two pieces of the write-ahead log. With less, recovery itself could find the disk full. */
const ROOM_MB = 32;
/** In Emscripten's numbering. */
const EIO = 29;

interface OpenFile {
  nfd?: number;
}

interface Internals {
  NODEFS: { stream_ops: { fsync(file: OpenFile): number } };
  FS: { streams: (OpenFile | null)[] };
  onAbort?(): void;
}

function hasRoom(folder: string): boolean {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize >= ROOM_MB * 2 ** 20;
}

/** As shipped, PGlite never syncs to disk, so a power cut could lose an order that a buyer was told is paid. */
function syncToDisk(internals: Internals): void {
  internals.NODEFS.stream_ops.fsync = ({ nfd }) => {
    try {
      if (nfd !== undefined) fsyncSync(nfd);
      return 0;
    } catch {
      // PGlite would swallow an exception, and the statement would seem to have succeeded.
      return EIO;
    }
  };
}

/**
 * PostgreSQL ends its process when it cannot write its log, because its memory is then ahead of its disk. PGlite carries
 * on with that memory. This shuts it off from callers and from its files, as the end of a process would.
 */
function haltAtPanic(client: PGlite, internals: Internals, halted: (why: DatabaseAway) => void): void {
  const send = client.execProtocolStream.bind(client);
  let hasAborted = false;
  let halt: DatabaseAway | undefined;
  internals.onAbort = () => (hasAborted = true);

  function haltFor(cause?: unknown): never {
    halt = new DatabaseAway('The embedded database has halted', { cause });
    for (const file of internals.FS.streams.splice(0)) if (file?.nfd !== undefined) closeSync(file.nfd);
    halted(halt);
    throw halt;
  }

  client.execProtocolStream = async (message, options) => {
    if (halt) throw halt;
    const answer = await send(message, options).catch((error: Error & { severity?: string }) => {
      if (hasAborted || error.severity === 'PANIC' || error.severity === 'FATAL') haltFor(error);
      throw error;
    });
    return hasAborted ? haltFor() : answer;
  };
}

/** One life of the embedded database. After `halted`, it must be dropped without being closed. */
export async function startEngine(folder: string, halted: (why: DatabaseAway) => void): Promise<PGlite> {
  if (!hasRoom(folder))
    throw new CannotStart(
      `The disk that holds ${folder} is full. The database needs ${ROOM_MB} MB free to open.`,
    );
  const client = await PGlite.create(folder, {
    extensions: { pg_trgm },
    startParams: [
      ...PGlite.defaultStartParams.filter((param) => param !== '-F'),
      '-c',
      'wal_sync_method=fsync',
    ],
  });
  const internals = client.Module as unknown as Internals;
  syncToDisk(internals);
  haltAtPanic(client, internals, halted);
  return client;
}
