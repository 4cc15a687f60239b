import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import type { Logger } from 'pino';
import type { BucketSettings, Settings } from '../../settings';
import type { Files } from './files';
import { filesInFolder } from './folder';

const AT_ONCE = 8;

export const uploadsIn = (dataDir: string): string => path.join(dataDir, 'uploads');

export const openBucket = async (settings: BucketSettings, log: Logger): Promise<Files> =>
  (await import('./bucket')).filesInBucket(settings, log);

/** The folder comes first in both, so that a file which `moveFiles` has in hand is neither missed nor left behind. */
const whileMoving = (folder: Files, bucket: Files): Files => ({
  put: (key, bytes) => bucket.put(key, bytes),
  get: async (key) => (await folder.get(key)) ?? bucket.get(key),
  async remove(key) {
    await folder.remove(key);
    await bucket.remove(key);
  },
});

export async function openFiles({ dataDir, bucket }: Settings, log: Logger): Promise<Files> {
  const folder = uploadsIn(dataDir);
  if (!bucket) return filesInFolder(folder);
  const files = await openBucket(bucket, log);
  return existsSync(folder) ? whileMoving(filesInFolder(folder), files) : files;
}

/** Empties a folder into a bucket, and returns how many files went. The market may be open meanwhile. */
export async function moveFiles(place: string, bucket: Files): Promise<number> {
  const folder = filesInFolder(place);
  const found = await readdir(place, { withFileTypes: true });
  const queue = found.filter((entry) => entry.isFile() && !entry.name.endsWith('.part')).values();
  let moved = 0;

  async function move(key: string): Promise<void> {
    const bytes = await folder.get(key);
    if (!bytes) return;
    await bucket.put(key, bytes);
    const copy = await bucket.get(key);
    const isErasedMeanwhile = !(await folder.get(key));
    if (isErasedMeanwhile) return bucket.remove(key);
    if (!copy?.equals(bytes)) throw new Error(`The bucket did not give back ${key} as it was sent`);
    await folder.remove(key);
    moved++;
  }

  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      for (const { name } of queue) await move(name);
    }),
  );
  return moved;
}
