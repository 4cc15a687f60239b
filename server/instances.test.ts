import { sql } from 'drizzle-orm';
import { Client } from 'pg';
import { buildApp } from './http/app';
import { RATES } from './http/protection';
import { batchOf } from './http/sharedRates';
import { takeTurn } from './modules/turns/turns';
import { readSettings } from './settings';
import { startMarket } from './start';
import { marketForFile } from './testing/market';
import { newStorage } from './testing/storage';

const market = marketForFile();
const onPostgres = process.env.TEST_DATABASE_URL ? describe : describe.skip;

test('each round of a sweep goes to one server, and a restart does not put it off', async () => {
  const takers = async () =>
    (await Promise.all([1, 2, 3].map(() => takeTurn(market.ctx, 'sweep', 60_000)))).filter(Boolean).length;
  const rounds = [];
  for (const seconds of [0, 59, 1, 0, 600]) {
    market.clock.advance(seconds * 1000);
    rounds.push(await takers());
  }
  expect(rounds).toEqual([0, 0, 1, 0, 1]);
});

onPostgres('two servers on one PostgreSQL', () => {
  let apps;
  beforeAll(async () => {
    const ctx = { ...market.ctx, settings: { ...market.ctx.settings, rateLimit: true } };
    apps = [await buildApp(ctx), await buildApp(ctx)];
  });
  const guess = async (at, remoteAddress) =>
    (await apps[at % 2].inject({ method: 'POST', url: '/api/auth/signin', payload: {}, remoteAddress }))
      .statusCode;
  // Turned away before any query, so that a thousand of them are quick.
  const ask = async (at, remoteAddress) =>
    (await apps[at % 2].inject({ url: '/api/cart', remoteAddress })).statusCode;
  const sharedTries = async () =>
    (await market.ctx.db.execute(sql`select coalesce(sum(tries), 0)::int tries from throttles`)).rows[0]
      .tries;

  test('allow one address its guesses once, not once each, and again a minute later', async () => {
    const answers = await Promise.all(
      Array.from({ length: 2 * RATES.passwords }, (_, at) => guess(at, '192.0.2.1')),
    );

    expect(answers.filter((status) => status !== 429)).toHaveLength(RATES.passwords);
    expect([await guess(0, '192.0.2.2'), await ask(0, '192.0.2.1')]).toEqual([400, 401]);
    market.clock.advance(60_000);
    expect([await guess(0, '192.0.2.1'), await guess(1, '192.0.2.1')]).toEqual([400, 400]);
  });

  test('share the limit on ordinary requests in batches, and refuse a flood from memory', async () => {
    const batch = batchOf(RATES.any);
    const before = await sharedTries();
    let allowed = 0;
    const send = async (count) => {
      for (let at = 0; at < count; at++) if ((await ask(at, '192.0.2.3')) !== 429) allowed++;
    };

    await send(2 * (batch - 1));
    expect(await sharedTries()).toBe(before);
    await send(RATES.any + 2 * batch);
    const atLimit = await sharedTries();
    await send(4 * batch);

    expect(allowed).toBeGreaterThanOrEqual(RATES.any);
    expect(allowed).toBeLessThan(RATES.any + 2 * batch);
    expect(await sharedTries()).toBe(atLimit);
  });

  test('can start at the same moment on an empty database', async () => {
    const { env, drop } = await newStorage();
    const client = new Client(env.DATABASE_URL);
    await client.connect();
    await client.query('drop schema public, drizzle, pgboss cascade; create schema public');
    const settings = readSettings({ ...env, PORT: '0', DEMO: 'false', LOG_LEVEL: 'error' });

    const started = await Promise.allSettled([1, 2, 3].map(() => startMarket(settings, () => undefined)));
    const { rows } = await client.query('select from market');
    await Promise.all([client.end(), ...started.map(({ value }) => value?.stop())]);
    await drop();

    expect(started.map(({ reason }) => reason)).toEqual([undefined, undefined, undefined]);
    expect(rows).toHaveLength(1);
  });
});
