import { closeSync, existsSync, openSync } from 'node:fs';
import { tryLock } from 'fs-native-extensions';
import { pino } from 'pino';
import { moveFiles, openBucket, uploadsIn } from './adapters/files/openFiles';
import { CannotStart } from './cannotStart';
import type { Settings } from './settings';

/** Returns what to print. */
export async function runMoveCommand({ dataDir, bucket, logLevel }: Settings): Promise<string> {
  const folder = uploadsIn(dataDir);
  if (!bucket)
    throw new CannotStart('Set S3_BUCKET_URL and its keys first, and restart the market with them.');
  if (!existsSync(folder)) throw new CannotStart(`There is no folder ${folder}. Check DATA_DIR.`);
  // A second run would take each file that the first has moved for an erased one.
  const lock = openSync(`${folder}.lock`, 'a');
  try {
    if (!tryLock(lock)) throw new CannotStart(`Another command is moving ${folder} already.`);
    const files = await openBucket(bucket, pino({ level: logLevel }));
    const moved = await moveFiles(folder, files).catch((error: Error) => {
      throw new CannotStart(`${error.message}. No picture is lost: run this again to go on.`);
    });
    return `Moved ${moved} ${moved === 1 ? 'file' : 'files'} from ${folder} to ${bucket.url}.`;
  } finally {
    closeSync(lock);
  }
}
