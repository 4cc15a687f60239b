import { pipeline, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';

/** Resolves once the reader has room for more, so that one entry at a time is in memory. */
export type AddEntry = (name: string, content: Buffer | string) => Promise<void>;

export interface Entry {
  name: string;
  /** To be called before the next entry is asked for. */
  read(): Promise<Buffer>;
}

// Whoever reads the last stream of a pipeline hears of a failure in any of them.
const heardByReader = (): void => undefined;

/** A .tar.gz of what `fill` adds. If `fill` fails, so does the stream; if the reader leaves, `add` fails. */
export function packArchive(fill: (add: AddEntry) => Promise<void>): Readable {
  const tar = pack();
  const add: AddEntry = promisify(
    (name: string, content: Buffer | string, added: (error?: Error | null) => void) => {
      tar.entry({ name, mode: 0o600 }, content, added).on('error', heardByReader);
    },
  );
  fill(add).then(
    () => tar.finalize(),
    (error: Error) => tar.destroy(error),
  );
  // Pictures are most of the bytes, and no level shrinks them.
  return pipeline(Readable.from(tar, { objectMode: false }), createGzip({ level: 2 }), heardByReader);
}

/** Ends only once gzip's checksum, which follows the last entry, has been found right. */
export async function* entriesOf(archive: Readable): AsyncGenerator<Entry> {
  const tar = extract();
  // A pipeline is done once all is written to it, which is before zlib finds that the end is missing.
  const unzipped = pipeline(archive, createGunzip(), heardByReader);
  unzipped.on('error', (error) => tar.destroy(error)).pipe(tar);
  try {
    for await (const entry of tar) yield { name: entry.header.name, read: () => buffer(entry) };
  } finally {
    unzipped.destroy();
  }
}
