import { randomBytes } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { only } from '../../../server/adapters/database/database';
import { databaseIn } from '../../../server/adapters/dataFolder';
import { uploadsIn } from '../../../server/adapters/files/openFiles';
import { until } from '../../lib/until';
import { ok } from '../../lib/visitor';
import { withDatabase } from '../records';
import type { Market, Needs } from '../market';
import { needed, type Scenario, type Stage } from '../scenario';
import { REFUSED, CUT_OFF } from '../traffic';
import { DATABASE_AWAY } from './databaseAway';

const DISK_FULL = '503 disk_full';
const FULL_FOR = 8000;

/** Fills it again and again, since the database frees a little as it fails. */
async function keepFull({ market, crowd }: Stage, trouble: string): Promise<void> {
  const disk = needed(market.disk);
  const before = crowd.traffic.countOf(trouble);
  await until(`a request to meet “${trouble}”`, () => {
    disk.fill();
    return crowd.traffic.countOf(trouble) > before;
  });
  await sleep(FULL_FOR);
  disk.free();
}

// Past three quarters of a piece, a start would make the next one ahead of need.
const USE_UP_THE_LOG = `select pg_switch_wal();
  select pg_walfile_name(pg_logical_emit_message(true, 'faults', repeat('x', 12000000))) as piece`;

/**
 * The write-ahead log takes its space 16 MB at a time. This leaves 4.5 of them, so that it is the log which next finds
 * the disk full. The database survives a table that cannot grow, and goes down over this.
 */
async function nearEndOfLog(market: Market): Promise<void> {
  await market.server.signal('SIGTERM');
  const { rows } = await withDatabase(market, ({ executeSql }) => executeSql(USE_UP_THE_LOG));
  if (!market.postgres) {
    // Each stop renames the old pieces, to be written again.
    const { piece } = only(rows.slice(-1) as { piece: string }[]);
    const folder = path.join(databaseIn(market.settings.DATA_DIR), 'pg_wal');
    for (const name of readdirSync(folder))
      if (/^[\dA-F]{24}$/.test(name) && name > piece) rmSync(path.join(folder, name));
  }
  await market.server.start();
}

export const fullDatabase = (database: Needs['database']): Scenario => ({
  database,
  onSmallDisk: 'database',
  troubles: [DISK_FULL, DATABASE_AWAY, REFUSED, CUT_OFF],
  async play(stage) {
    const { market, crowd } = stage;
    const disk = needed(market.disk);
    await keepFull(stage, DISK_FULL);
    await crowd.places(10);

    await nearEndOfLog(market);
    // Room for tables to grow, and none for another piece of the log.
    disk.fill(12 * 2 ** 20);
    await until('the database to go down', () => crowd.traffic.countOf(DATABASE_AWAY) > 0, { seconds: 120 });
    await sleep(FULL_FOR);
    disk.free();
    // As its supervisor would. PostgreSQL gives up if its recovery finds the disk full too.
    if (market.postgres?.isRunning() === false) await market.postgres.start();
    return 'The disk was full twice: for the tables, and for the write-ahead log';
  },
});

export const fullPictures: Scenario = {
  database: 'postgres',
  onSmallDisk: 'data folder and log',
  troubles: [DISK_FULL],
  async play({ market, crowd }) {
    const disk = needed(market.disk);
    const raw = { width: 1200, height: 1200, channels: 3 } as const;
    const noise = await sharp(randomBytes(1200 * 1200 * 3), { raw })
      .jpeg()
      .toBuffer();
    const body = new FormData();
    body.set('image', new Blob([new Uint8Array(noise)]), 'photo.jpg');
    const upload = () =>
      crowd.traffic.attempt<{ url: string }>(needed(market.artisans[0]).token, '/images/upload', { body });
    const files = () => readdirSync(uploadsIn(market.settings.DATA_DIR)).length;

    // With room for the smallest size of the picture, and then with none even for the log.
    for (const spare of [200_000, 0]) {
      disk.fill(spare);
      if (await upload()) throw new Error('A picture was accepted on a full disk');
      if (files() > 0) throw new Error(`A refused picture left ${files()} files behind`);
    }
    await crowd.places(20);
    disk.free();

    const { url } = ok(needed(await upload()));
    const served = await fetch(market.address + url);
    if (served.headers.get('content-type') !== 'image/webp') throw new Error('The picture is not served');
    await sharp(await served.arrayBuffer())
      .raw()
      .toBuffer();
    return 'Two uploads were refused and left nothing, trade went on without a log, and a third upload is whole';
  },
};
