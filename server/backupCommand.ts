import { existsSync, statSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { sql } from 'drizzle-orm';
import { tablesIn } from './adapters/database/catalogue';
import { rowsOf } from './adapters/database/database';
import { checkLevel } from './adapters/database/migrations';
import { databaseIn } from './adapters/dataFolder';
import { CannotStart } from './cannotStart';
import { NO_MARKET, reachMarket, type AskServer } from './console';
import type { Context } from './context';
import { withDarkroom } from './demo/darkroom';
import { describeContents, type Contents } from './modules/backup/format';
import { checkBackup } from './modules/backup/reading';
import { backupOf } from './modules/backup/writing';
import { noteMilestone } from './modules/market/milestones';
import type { Settings } from './settings';

function fileAt(place: string): string {
  const isFolder = /[\\/]$/.test(place) || statSync(place, { throwIfNoEntry: false })?.isDirectory();
  const name = `karigar-${new Date().toISOString().replace(/:|\.\d+/g, '')}.tar.gz`;
  const file = path.resolve(place, isFolder ? name : '');
  if (existsSync(file)) throw new CannotStart(`${file} is there already. Name another file, or a folder.`);
  return file;
}

/** The file gets its name only once it is on the disk and has been read back, so a backup that is there is whole. */
async function save(file: string, begin: () => Promise<AsyncIterable<Uint8Array>>): Promise<Contents> {
  const unfinished = `${file}.${process.pid}.part`;
  const output = await open(unfinished, 'wx', 0o600).catch((error: NodeJS.ErrnoException) => {
    throw new CannotStart(`Cannot write to ${path.dirname(file)} (${error.code}).`);
  });
  try {
    for await (const chunk of await begin()) await output.appendFile(chunk);
    await output.sync();
    const contents = await checkBackup(unfinished);
    await rename(unfinished, file);
    return contents;
  } catch (error) {
    const { message, cause } = error as Error;
    throw new CannotStart(`No backup was made: ${cause instanceof Error ? cause.message : message}`);
  } finally {
    await output.close();
    await rm(unfinished, { force: true });
  }
}

async function fromDatabase(ctx: Context, file: string): Promise<Contents> {
  const tables = await tablesIn(ctx.db);
  const [market] = tables.has('market')
    ? await rowsOf<{ is_demo: boolean }>(ctx.db, sql`select is_demo from market`)
    : [];
  if (!market) throw new CannotStart(NO_MARKET);
  const files = market.is_demo ? withDarkroom(ctx.files) : ctx.files;
  const contents = await save(file, async () => backupOf({ ...ctx, files }));
  if (tables.has('milestones')) await noteMilestone(ctx.db, 'backup', contents.manifest.madeAt);
  return contents;
}

async function fromServer(ask: AskServer, file: string): Promise<Contents> {
  const contents = await save(file, async function () {
    const { body } = await ask('backup', {});
    return whileItLasts(body as AsyncIterable<Uint8Array>);
  });
  await ask('backup/kept', { madeAt: contents.manifest.madeAt });
  return contents;
}

async function* whileItLasts(answer: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  try {
    yield* answer;
  } catch {
    throw new Error('the server broke off. Its log has the cause.');
  }
}

/** Returns what to print. It upgrades nothing, so that a new version can still save the market as the old one left it. */
export async function runBackupCommand(settings: Settings, place = '.'): Promise<string> {
  const file = fileAt(place);
  if (!settings.databaseUrl && !existsSync(databaseIn(settings.dataDir))) throw new CannotStart(NO_MARKET);
  const contents = await reachMarket(settings, {
    prepare: checkLevel,
    directly: (ctx) => fromDatabase(ctx, file),
    throughServer: (ask) => fromServer(ask, file),
  });
  return `${file}\nIt holds ${describeContents(contents)}`;
}
