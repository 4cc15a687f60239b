import { DrizzleQueryError, sql } from 'drizzle-orm';
import { pino } from 'pino';
import { tablesIn } from './adapters/database/catalogue';
import { rowsOf, type Database } from './adapters/database/database';
import { levelOf, standingOf } from './adapters/database/migrations';
import { openToReplace, type Replaceable } from './adapters/database/replacing';
import { FolderInUse } from './adapters/dataFolder';
import { openFiles } from './adapters/files/openFiles';
import { startJobs } from './adapters/jobs/pgBoss';
import { CannotStart } from './cannotStart';
import { describeContents } from './modules/backup/format';
import { loadBackup } from './modules/backup/loading';
import { checkBackup } from './modules/backup/reading';
import { removePictureFiles } from './modules/images/images';
import type { Settings } from './settings';

/** The pictures on record, or null if there is no market. */
async function marketIn(db: Database): Promise<string[] | null> {
  const tables = await tablesIn(db);
  if (tables.size === 0) return null;
  const level = await levelOf(db);
  if (level === 0 || standingOf(level) === 'unknown' || !tables.has('market') || !tables.has('images'))
    throw new CannotStart('This database holds tables that are not Karigar’s. Give the market an empty one.');
  if ((await rowsOf(db, sql`select from market union all select from users limit 1`)).length === 0)
    return null;
  return picturesIn(db);
}

const picturesIn = async (db: Database): Promise<string[]> =>
  (await rowsOf<{ file: string }>(db, sql`select file from images`)).map(({ file }) => file);

/** Returns the pictures of the market that is about to be replaced. */
async function checkTarget(target: Replaceable, settings: Settings, overwrite: boolean): Promise<string[]> {
  const place = settings.databaseUrl ? 'The database in DATABASE_URL' : `The data folder ${settings.dataDir}`;
  const refusal = (holds: string) =>
    new CannotStart(`${place} holds ${holds}. Add --overwrite to replace it, and lose all that it holds.`);
  const pictures = await target.look(marketIn).catch((error: unknown) => {
    if (error instanceof CannotStart || settings.databaseUrl) throw error;
    if (!overwrite) throw refusal('a database that cannot be opened');
  });
  if (pictures && !overwrite) throw refusal('a market');
  return pictures ?? [];
}

function failed(error: Error): never {
  if (error instanceof CannotStart) throw error;
  // Drizzle's own message lists the statement's values, which here are the market's rows.
  const { message } = error instanceof DrizzleQueryError ? (error.cause as Error) : error;
  throw new CannotStart(`The restore failed, and the database is as it was: ${message}`);
}

/** Returns what to print. */
export async function runRestoreCommand(
  settings: Settings,
  file: string,
  overwrite = false,
): Promise<string> {
  const contents = await checkBackup(file);
  const log = pino({ level: settings.logLevel });
  const target = await openToReplace(settings).catch((error: unknown) => {
    throw error instanceof FolderInUse
      ? new CannotStart(`A server is using the data folder ${settings.dataDir}. Stop it first.`)
      : error;
  });
  try {
    const formerPictures = await checkTarget(target, settings, overwrite);
    const files = await openFiles(settings, log);
    const { leftOut, pictures } = await target
      .replace(async (connection) => {
        await (await startJobs(connection, log)).stop();
        const leftOut = await loadBackup(connection.db, files, file, contents.manifest);
        return { leftOut, pictures: new Set(await picturesIn(connection.db)) };
      })
      .catch(failed);
    // Nothing would ever erase these, and a public one would still be served.
    for (const picture of formerPictures)
      if (!pictures.has(picture)) await removePictureFiles({ files }, picture);

    const { isDemo } = contents.manifest;
    return [
      `Restored ${describeContents(contents)}`,
      leftOut.length > 0 && `Left out, as they are not Karigar’s own: ${leftOut.join(', ')}.`,
      isDemo !== settings.demo && `Start it with DEMO=${isDemo}.`,
    ]
      .filter(Boolean)
      .join('\n');
  } finally {
    await target.close();
  }
}
