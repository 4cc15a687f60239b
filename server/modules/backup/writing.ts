import type { Readable } from 'node:stream';
import { sql } from 'drizzle-orm';
import karigar from '../../../package.json';
import { packArchive, type AddEntry } from '../../adapters/archive';
import { inBatches } from '../../adapters/database/batches';
import { sequencesIn, tablesIn } from '../../adapters/database/catalogue';
import { rowsAsText } from '../../adapters/database/copying';
import { only, rowsOf, type Database } from '../../adapters/database/database';
import { levelOf } from '../../adapters/database/migrations';
import { withSnapshot, type Batches, type Hold } from '../../adapters/database/snapshot';
import type { Files } from '../../adapters/files/files';
import { UNDONE_JOBS } from '../../adapters/jobs/carrying';
import type { Context } from '../../context';
import { keysOf } from '../images/images';
import { FORMAT, MANIFEST, SUMMARY, type Manifest, type Summary } from './format';

const PICTURES_AT_ONCE = 4;

interface Taken {
  manifest: Manifest;
  tables: Map<string, Batches>;
  jobs: Batches;
  pictures: Batches;
}

// The database may be older than this code, so nothing here goes through the modules' tables.
async function take(db: Database, hold: Hold, madeAt: Date): Promise<Taken> {
  const { isDemo } = only(await rowsOf<{ isDemo: boolean }>(db, sql`select is_demo as "isDemo" from market`));
  const found = await tablesIn(db);
  const tables = new Map<string, Batches>();
  for (const [name, columns] of found) tables.set(name, await hold(rowsAsText(name, columns)));
  return {
    manifest: {
      format: FORMAT,
      version: karigar.version,
      madeAt,
      isDemo,
      level: await levelOf(db),
      tables: [...found].map(([name, columns]) => ({ name, columns: columns.map(({ name }) => name) })),
      sequences: await sequencesIn(db),
    },
    tables,
    jobs: await hold(UNDONE_JOBS),
    pictures: await hold(sql`select file from images`),
  };
}

async function addLists(add: AddEntry, folder: string, batches: Batches): Promise<number> {
  let [lists, rows] = [0, 0];
  for await (const lines of batches) {
    await add(`${folder}/${++lists}.json`, `[\n${lines.join(',\n')}\n]\n`);
    rows += lines.length;
  }
  return rows;
}

/** False if the store has none of its widths. A picture may be older than some of them. */
async function addPicture(add: AddEntry, files: Files, file: string): Promise<boolean> {
  let isFound = false;
  for (const key of keysOf(file)) {
    const bytes = await files.get(key);
    if (bytes) await add(`pictures/${key}`, bytes);
    isFound ||= bytes !== null;
  }
  return isFound;
}

async function write(
  { manifest, tables, jobs, pictures }: Taken,
  files: Files,
  add: AddEntry,
): Promise<void> {
  const summary: Summary = { entries: 0, rows: 0, jobs: 0, pictures: 0, missingPictures: 0 };
  const addCounted: AddEntry = (name, content) => {
    summary.entries++;
    return add(name, content);
  };
  await add(MANIFEST, JSON.stringify(manifest));
  for (const [name, rows] of tables) summary.rows += await addLists(addCounted, `tables/${name}`, rows);
  summary.jobs = await addLists(addCounted, 'jobs', jobs);
  for await (const names of pictures) {
    for (const some of inBatches(names, PICTURES_AT_ONCE)) {
      const found = await Promise.all(some.map((file) => addPicture(addCounted, files, file)));
      for (const isFound of found) summary[isFound ? 'pictures' : 'missingPictures']++;
    }
  }
  await add(SUMMARY, JSON.stringify(summary));
}

/**
 * The market as of one moment, while it goes on trading. A picture is stored before it is recorded and never changes,
 * so the pictures that were on record at that moment can be copied afterwards.
 */
export const backupOf = ({ db, files, clock }: Context): Readable =>
  packArchive((add) =>
    withSnapshot(
      db,
      (db, hold) => take(db, hold, clock.now()),
      (taken) => write(taken, files, add),
    ),
  );
