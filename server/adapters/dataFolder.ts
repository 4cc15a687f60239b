import { closeSync, mkdirSync, openSync } from 'node:fs';
import path from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { CannotStart } from '../cannotStart';

export class FolderInUse extends CannotStart {}

export const databaseIn = (dataDir: string): string => path.join(dataDir, 'database');

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return openSync(path.join(folder, 'lock'), 'a');
  } catch (error) {
    throw new CannotStart(`Cannot write to the data folder ${folder}: ${(error as Error).message}`);
  }
}

/** Takes the system's own file lock, which ends with the process however that ends. Returns its release. */
export function lockDataFolder(folder: string): () => void {
  const descriptor = openLockFile(folder);
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new FolderInUse(
    `Another Karigar server is using the data folder ${folder}. Stop it, or give this one its own DATA_DIR.`,
  );
}
