import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import { gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { packArchive } from '../../adapters/archive';
import { rowsOf } from '../../adapters/database/database';
import { runBackupCommand } from '../../backupCommand';
import { openContext } from '../../openContext';
import { runRestoreCommand } from '../../restoreCommand';
import { readSettings } from '../../settings';
import { startMarket } from '../../start';
import { backUp, edited, everythingIn, newFile, trade, WITH_MAIL } from '../../testing/backups';
import { useUpTries } from '../../testing/desk';
import { marketForFile, openMarket } from '../../testing/market';
import { emptyFolder, newStorage } from '../../testing/storage';
import { isSigned, privateLinks } from '../images/privateLinks';
import { verifyBooks } from '../ledger/verify';
import { lastMilestone } from '../market/milestones';
import { checkBackup } from './reading';
import { backupOf } from './writing';

const onPostgres = process.env.TEST_DATABASE_URL ? test : test.skip;
const market = marketForFile({ ...WITH_MAIL, LOG_LEVEL: 'silent' });
const settingsOf = (env) => readSettings({ LOG_LEVEL: 'error', PORT: '0', ...env });
const restore = (env, file, overwrite) => runRestoreCommand(settingsOf(env), file, overwrite);
const picturesIn = (dataDir) =>
  readdirSync(path.join(dataDir, 'uploads')).map((name) => [
    name,
    readFileSync(path.join(dataDir, 'uploads', name)),
  ]);

async function inside(env, work) {
  const opened = await openMarket({ DATABASE_URL: '', ...WITH_MAIL, ...env });
  return work(opened).finally(() => opened.close());
}
const stateOf = (env) => inside(env, ({ ctx }) => everythingIn(ctx));

let its, link, file, saved, target;
beforeAll(async () => {
  its = await trade(market);
  await market.ctx.jobs.send(market.ctx.db, 'erasePicture', { file: 'gone.webp' });
  await useUpTries(market);
  await market.ctx.jobs.runDue('erasePicture', () => Promise.reject(new Error('The store is down')));
  link = new URLSearchParams((await privateLinks(market.ctx))(its.picture).split('?')[1]);
  [file, saved] = [await backUp(market), await everythingIn(market.ctx)];
  target = await newStorage();
  await restore(target.env, file);
});
afterAll(() => target.drop());

describe('a restored market', () => {
  test('has every row, sequence, guard, waiting job and picture', async () => {
    expect(saved.jobs.join()).toMatch(/erasePicture.*failed.*store is down.*refund.*created/s);
    expect(await stateOf(target.env)).toEqual(saved);
    expect(picturesIn(target.env.DATA_DIR)).toEqual(picturesIn(market.ctx.settings.dataDir));
  });

  test('goes on where it left off', () =>
    inside(target.env, async (restored) => {
      const shopper = Object.assign(restored.bearerOf(its.shopper.token), {
        addressId: its.shopper.addressId,
      });
      await restored.sendRefunds();
      expect((await shopper.read(its.cancelled)).refunds).toMatchObject([{ status: 'processed' }]);
      expect((await shopper.buy(its.vase)).number > its.cancelled.number).toBe(true);
      const signed = { until: Number(link.get('until')), signature: link.get('signature') };
      expect(await isSigned(restored.ctx, its.picture, signed)).toBe(true);
      await expect(restored.ctx.db.execute(sql`delete from ledger_entries`)).rejects.toThrow();
      expect((await verifyBooks(restored.ctx)).problems).toEqual([]);
    }));

  onPostgres('moves to the embedded database, and back to a PostgreSQL whose user only owns it', async () => {
    const embedded = { DATA_DIR: emptyFolder() };
    await restore(embedded, file);
    expect(await stateOf(embedded)).toEqual(saved);

    const owner = `karigar_test_${randomBytes(8).toString('hex')}`;
    const asAdministrator = (statement) => market.ctx.db.execute(sql.raw(statement));
    await asAdministrator(`create role ${owner} login password '${owner}'`);
    await asAdministrator(`create database ${owner} owner ${owner}`);
    try {
      const url = new URL(process.env.TEST_DATABASE_URL);
      Object.assign(url, { username: owner, password: owner, pathname: owner });
      const grown = { DATA_DIR: emptyFolder(), DATABASE_URL: url.href };
      const second = newFile();
      await runBackupCommand(settingsOf(embedded), second);
      await restore(grown, second);
      await restore(grown, second, true);
      expect(await stateOf(grown)).toEqual(saved);
    } finally {
      await asAdministrator(`drop database ${owner} with (force)`);
      await asAdministrator(`drop role ${owner}`);
    }
  });
});

describe('a restore', () => {
  const written = (bytes) => {
    const file = newFile();
    writeFileSync(file, bytes);
    return file;
  };
  const withManifest = (changes) =>
    edited(file, (name, text) =>
      name === 'karigar.json' ? JSON.stringify({ ...JSON.parse(text), ...changes }) : text,
    );
  const flipped = (at) =>
    written(readFileSync(file).map((byte, index, all) => (index === at(all.length) ? ~byte : byte)));
  async function otherArchive() {
    const file = newFile();
    await pipeline(
      packArchive((add) => add('holiday.jpg', 'sand')),
      createWriteStream(file),
    );
    return file;
  }

  test.each([
    ['is not there', newFile, /Cannot read .*ENOENT/],
    ['is text', () => written('-- PostgreSQL database dump'), /is not a Karigar backup/],
    ['is zipped text', () => written(gzipSync('-- dump\n'.repeat(200))), /is not a Karigar backup/],
    ['is another archive', otherArchive, /is not a Karigar backup/],
    ['stops halfway', () => written(readFileSync(file).subarray(0, statSync(file).size / 2)), /is cut short/],
    ['lacks its last byte', () => written(readFileSync(file).subarray(0, -1)), /is cut short/],
    ['has a wrong checksum', () => flipped((size) => size - 6), /is damaged/],
    [
      'lacks a table',
      () => edited(file, (name, text) => (/\/addresses\//.test(name) ? null : text)),
      /is damaged/,
    ],
    ['has a later format', () => withManifest({ format: 99, version: '9.0.0' }), /newer Karigar \(9\.0\.0\)/],
    ['has later migrations', () => withManifest({ level: 9e12 }), /newer Karigar/],
  ])('refuses a file that %s', async (_flaw, make, cause) => {
    const DATA_DIR = emptyFolder();
    await expect(restore({ DATA_DIR }, await make(), true)).rejects.toThrow(cause);
    expect(readdirSync(DATA_DIR)).toEqual([]);
  });

  test('leaves a market alone unless it is told to overwrite, and while a server has it', async () => {
    await expect(restore(target.env, file)).rejects.toThrow(/holds a market. Add --overwrite/);
    await inside(target.env, () => expect(restore(target.env, file, true)).rejects.toThrow(/Stop .* first/));
  });

  test('that fails at the very end loses nothing', async () => {
    const before = await stateOf(target.env);
    const orphans = await edited(file, (name, text) => (/\/users\//.test(name) ? '[]' : text));
    await expect(restore(target.env, orphans, true)).rejects.toThrow(/is as it was: .*foreign key/);
    expect(await stateOf(target.env)).toEqual(before);
  });

  test('undoes an upgrade, and removes the pictures of the market that it replaces', async () => {
    await inside(target.env, async ({ ctx, bearerOf }) => {
      await bearerOf(its.artisan.token).photo();
      await ctx.db.execute(sql`create table of_the_future (id serial)`);
      await ctx.db.execute(
        sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('', 9e12)`,
      );
    });
    await restore(target.env, file, true);
    expect(await stateOf(target.env)).toEqual(saved);
    expect(picturesIn(target.env.DATA_DIR)).toEqual(picturesIn(market.ctx.settings.dataDir));
  });

  onPostgres('never overwrites another program’s tables', async () => {
    const { env, drop } = await newStorage();
    await inside(env, ({ ctx }) => ctx.db.execute(sql`drop schema drizzle cascade`));
    await expect(restore(env, file, true).finally(drop)).rejects.toThrow(/not Karigar’s/);
  });
});

describe('a backup', () => {
  test('is of one moment, though the market trades while it is read', async () => {
    const { ctx } = market;
    const before = await everythingIn(ctx);
    const backup = backupOf(ctx);
    await once(backup, 'readable');
    await its.shopper.buy(its.vase);
    const file = newFile();
    await pipeline(backup, createWriteStream(file));

    await restore(target.env, file, true);
    expect(await stateOf(target.env)).toEqual(before);
  });

  test('takes a table that it was never told of, however long, and names what it lacks', async () => {
    const { db, settings } = market.ctx;
    await db.execute(
      sql`create table guest_book as select repeat('x', n) from generate_series(1, 3000) as n`,
    );
    const { summary: before } = await checkBackup(await backUp(market));
    await db.execute(sql`insert into guest_book select * from guest_book`);
    const lost = await its.artisan.photo();
    for (const [name] of picturesIn(settings.dataDir))
      if (name.endsWith(lost)) rmSync(path.join(settings.dataDir, 'uploads', name));
    const file = await backUp(market);
    await db.execute(sql`drop table guest_book`);

    expect((await checkBackup(file)).summary.rows).toBe(before.rows + 3001);
    expect(await restore(target.env, file, true)).toMatch(/lacks 1 picture.*Left out.*guest_book/s);
  });

  test('fails if a picture cannot be read, and gives its cursors back', async () => {
    const files = { get: () => Promise.reject(new Error('The store is down')) };
    await expect(backUp({ ctx: { ...market.ctx, files } })).rejects.toThrow('The store is down');
    expect(await rowsOf(market.ctx.db, sql`select name from pg_cursors where is_holdable`)).toEqual([]);
  });

  test('is made through the server that holds the embedded database, even one restored over a ruin', async () => {
    const env = { DATA_DIR: emptyFolder() };
    writeFileSync(path.join(env.DATA_DIR, 'database'), 'what a failing disk left');
    await expect(restore(env, file)).rejects.toThrow(/cannot be opened. Add --overwrite/);
    await restore(env, file, true);

    const folder = emptyFolder();
    const { stop } = await startMarket(settingsOf(env), () => undefined);
    const said = await runBackupCommand(settingsOf(env), folder).finally(stop);

    const [made] = said.split('\n');
    expect(readdirSync(folder)).toEqual([path.basename(made)]);
    expect(statSync(made).mode & 0o777).toBe(0o600);
    const { manifest, summary } = await checkBackup(made);
    expect(summary).toMatchObject({ pictures: 1, missingPictures: 0 });
    const { ctx, close } = await openContext(settingsOf(env));
    expect(await lastMilestone(ctx.db, 'backup').finally(close)).toEqual(manifest.madeAt);
    await expect(runBackupCommand(settingsOf(env), made)).rejects.toThrow(/is there already/);
  });

  test('of nothing is refused', async () => {
    const { env, drop } = await newStorage();
    await expect(runBackupCommand(settingsOf(env), emptyFolder()).finally(drop)).rejects.toThrow(
      /holds no market/,
    );
  });
});
