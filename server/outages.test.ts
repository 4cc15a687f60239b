import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { uploadsIn } from './adapters/files/openFiles';
import { marketForFile, openMarket } from './testing/market';
import { ok } from './testing/person';
import { relayTo } from './testing/relay';

const onPostgres = process.env.TEST_DATABASE_URL ? describe : describe.skip;
const market = marketForFile({ LOG_LEVEL: 'silent' });

const queue = ({ jobs, db }, file) => jobs.send(db, 'erasePicture', { file });
async function stateOf(file) {
  const { rows } = await market.ctx.db.execute(
    sql`select state from pgboss.job where data->>'file' = ${file}`,
  );
  return rows[0].state;
}

test('a picture that finds the disk full is refused as such, and leaves none of its sizes', async () => {
  const meera = await market.artisan();
  const { files, settings } = market.ctx;
  const put = jest
    .spyOn(files, 'put')
    .mockRejectedValueOnce(Object.assign(new Error('full'), { code: 'ENOSPC' }));

  const { status, body } = await meera.upload(await meera.dot());

  expect([status, body.code, put.mock.calls.length > 1]).toEqual([503, 'disk_full', true]);
  expect(readdirSync(uploadsIn(settings.dataDir))).toEqual([]);
  put.mockRestore();
});

test.each([
  ['overdue', '1 second', 'active'],
  ['overdue', '3 minutes', 'retry'],
  ['all', '1 second', 'retry'],
])('reclaiming %s jobs leaves one that was taken %s ago in the state %s', async (which, ago, state) => {
  const { db, jobs } = market.ctx;
  const file = `${which} ${ago}`;
  await queue(market.ctx, file);
  await db.execute(
    sql`update pgboss.job set state = 'active', started_on = now() - ${ago}::interval where data->>'file' = ${file}`,
  );
  await jobs.reclaim(which);
  expect(await stateOf(file)).toBe(state);
});

onPostgres('while PostgreSQL is away', () => {
  const AWAY = { status: 503, body: { code: 'database_unavailable' }, headers: { 'retry-after': '5' } };
  let relay, relayed, asha, vase;
  beforeAll(async () => {
    relay = await relayTo(market.ctx.settings.databaseUrl);
    relayed = await openMarket({ DATABASE_URL: relay.url, LOG_LEVEL: 'silent' });
    asha = relayed.bearerOf((await market.shopper()).token);
    vase = await (await market.artisan()).list();
  });
  afterAll(() => relayed.close().then(relay.close));

  test.each(['begin', 'commit'])(
    'a caller is told so, and no connection that is lost at %s stays lost',
    async (step) => {
      const before = (await asha.cart()).items[0]?.quantity ?? 0;
      relay.cutAt = `${step}\0`;
      for (let lost = 0; lost < relayed.ctx.db.$client.options.max; lost++)
        expect(await asha.add(vase)).toMatchObject(AWAY);
      relay.cutAt = undefined;

      ok(await asha.add(vase));
      expect((await asha.cart()).items).toMatchObject([{ quantity: before + 1 }]);
    },
  );

  test('the end of a job is recorded once it is back', async () => {
    const { jobs } = relayed.ctx;
    await queue(market.ctx, 'done');
    await jobs.runDue('erasePicture', async ({ file }) => void (file === 'done' && (relay.cutAt = 'pgboss')));
    expect(await stateOf('done')).toBe('active');

    relay.cutAt = undefined;
    await jobs.runDue('erasePicture', async () => undefined);
    expect(await stateOf('done')).toBe('completed');
  });

  test('its silence ends the wait, while a statement that is only slow goes on', async () => {
    const slow = await market.ctx.db.$client.connect();
    await asha.cart();
    relay.isSilent = true;
    expect(await asha.add(vase)).toMatchObject(AWAY);
    expect(await relayed.guest.get('/health')).toMatchObject(AWAY);

    relay.isSilent = false;
    while ((await relayed.guest.get('/health')).status !== 200) await sleep(100);
    expect((await slow.query('select 1 as one').finally(slow.release)).rows).toEqual([{ one: 1 }]);
  });
});
