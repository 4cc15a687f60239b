import { readdirSync } from 'node:fs';
import { pino } from 'pino';
import { PICTURE_WIDTHS } from '../../../contract/pictures';
import { removeErasedPictures } from '../../modules/images/images';
import { foundMarket } from '../../modules/market/market';
import { runMoveCommand } from '../../moveCommand';
import { runRestoreCommand } from '../../restoreCommand';
import { readSettings } from '../../settings';
import { backUp } from '../../testing/backups';
import { marketForFile } from '../../testing/market';
import { ok } from '../../testing/person';
import { emptyFolder, newStorage } from '../../testing/storage';
import { filesInFolder } from './folder';
import { moveFiles, openBucket, openFiles, uploadsIn } from './openFiles';

const STORE = JSON.parse(process.env.TEST_BUCKET || 'null');
const log = pino({ level: 'silent' });
const bucketWith = (changes = {}) => openBucket(readSettings({ ...STORE, ...changes }).bucket, log);
const keysOf = (file) => PICTURE_WIDTHS.map((width) => `${width}-${file}`);

test('a bucket needs its address and both keys', () => {
  expect(() => readSettings({ S3_BUCKET_URL: 'http://127.0.0.1/pictures' })).toThrow(
    /needs all of S3_BUCKET_URL/,
  );
  expect(() => readSettings({ S3_BUCKET_URL: 's3://pictures' })).toThrow(/S3_BUCKET_URL must be an http/);
});

(STORE ? describe : describe.skip)('on SeaweedFS (npm run test:s3)', () => {
  const market = marketForFile(STORE);
  let bucket;
  beforeAll(async () => {
    bucket = await bucketWith();
  });

  test('a backup takes pictures out of a bucket, and a restore puts them into one', async () => {
    await foundMarket(market.ctx);
    const file = await (await market.shopper()).photo();
    const elsewhere = { S3_BUCKET_URL: `${STORE.S3_BUCKET_URL}/restored` };
    const { env, drop } = await newStorage();
    await runRestoreCommand(readSettings({ ...STORE, ...elsewhere, ...env }), await backUp(market)).finally(
      drop,
    );

    const restored = await Promise.all(keysOf(file).map((await bucketWith(elsewhere)).get));
    expect(restored).not.toContain(null);
    expect(restored).toEqual(await Promise.all(keysOf(file).map(bucket.get)));
  });

  test('a picture is stored in every size, served from there, and erased with its owner', async () => {
    const asha = await market.shopper();
    const file = await asha.photo();
    const stored = () => Promise.all(keysOf(file).map(bucket.get));

    const served = await Promise.all(
      PICTURE_WIDTHS.map((width) => market.guest.get(`/images/${file}?w=${width}`)),
    );
    for (const { headers } of served) expect(headers['content-type']).toBe('image/webp');
    expect(await stored()).toEqual(served.map(({ body }) => body));
    expect(readdirSync(market.ctx.settings.dataDir, { recursive: true }).join()).not.toContain(file);

    ok(await asha.delete('/firebase-auth/account'));
    await removeErasedPictures(market.ctx);

    expect(await stored()).toEqual(PICTURE_WIDTHS.map(() => null));
    expect((await market.guest.get(`/images/${file}`)).headers['content-type']).toBe('image/svg+xml');
  });

  test('a private picture is given only for its signed link, and never by the store', async () => {
    const meera = await market.artisan();
    const { file, url } = ok(await meera.upload(await meera.dot(), 'image', '?private=true'));
    const typeAt = async (path) => (await market.app.inject(path)).headers['content-type'];

    expect([await typeAt(url), await typeAt(`/api/images/${file}`)]).toEqual(['image/webp', 'image/svg+xml']);
    expect((await fetch(`${STORE.S3_BUCKET_URL}/${keysOf(file)[0]}`)).status).toBe(403);
  });

  test('a wrong secret, or a bucket that anyone can read, stops the start', async () => {
    await expect(bucketWith({ S3_SECRET_ACCESS_KEY: 'wrong' })).rejects.toThrow(/403 SignatureDoesNotMatch/);
    await expect(
      bucketWith({ S3_BUCKET_URL: STORE.S3_BUCKET_URL.replace('pictures', 'open') }),
    ).rejects.toThrow(/Anyone can read it/);
  });

  test('two markets can keep apart in folders of one bucket', async () => {
    const inner = await bucketWith({ S3_BUCKET_URL: `${STORE.S3_BUCKET_URL}/other/` });
    await inner.put('apart', Buffer.from('theirs'));
    expect([String(await inner.get('apart')), await bucket.get('apart')]).toEqual(['theirs', null]);
  });

  test('the data folder’s pictures are served and erased until they have been moved, and after', async () => {
    const settings = readSettings({ ...STORE, DATA_DIR: emptyFolder() });
    const folder = uploadsIn(settings.dataDir);
    for (const key of ['kept', 'erased']) await filesInFolder(folder).put(key, Buffer.from(key));
    const files = await openFiles(settings, log);
    await files.remove('erased');
    expect([String(await files.get('kept')), await bucket.get('kept')]).toEqual(['kept', null]);

    expect(await runMoveCommand(settings)).toMatch(/^Moved 1 file /);

    expect(readdirSync(folder)).toEqual([]);
    expect([String(await files.get('kept')), await files.get('erased')]).toEqual(['kept', null]);
  });

  test('a picture that is erased in the middle of its move does not come back', async () => {
    const settings = readSettings({ ...STORE, DATA_DIR: emptyFolder() });
    await filesInFolder(uploadsIn(settings.dataDir)).put('raced', Buffer.from('raced'));
    const files = await openFiles(settings, log);
    const put = async (key, bytes) => {
      await files.remove(key);
      await bucket.put(key, bytes);
    };

    expect(await moveFiles(uploadsIn(settings.dataDir), { ...bucket, put })).toBe(0);
    expect(await files.get('raced')).toBeNull();
  });
});
