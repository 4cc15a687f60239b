import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { CannotStart } from '../../cannotStart';
import type { Files } from './files';

export function filesInFolder(folder: string): Files {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new CannotStart(
      `Cannot write to the data folder ${path.dirname(folder)}: ${(error as Error).message}`,
    );
  }
  const place = (key: string) => path.join(folder, encodeURIComponent(key));
  return {
    async put(key, bytes) {
      // Nobody may read half of a file, now or after a crash.
      const unfinished = place(`${randomUUID()}.part`);
      try {
        await writeFile(unfinished, bytes, { flush: true });
        await rename(unfinished, place(key));
      } catch (error) {
        await rm(unfinished, { force: true });
        throw error;
      }
    },
    get: (key) =>
      readFile(place(key)).catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'ENOENT') return null;
        throw error;
      }),
    remove: (key) => rm(place(key), { force: true }),
  };
}
