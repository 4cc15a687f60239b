import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { request } from 'node:http';
import { connect, createServer } from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { outageOf } from './adapters/outages';
import { openContext } from './openContext';
import { foundMarket } from './modules/market/market';
import { ROOT } from './paths';
import { environment } from './environment';
import { readSettings } from './settings';
import { startMarket } from './start';
import { emptyFolder, newStorage } from './testing/storage';

const QUIET = { PORT: '0', DEMO: 'false', LOG_LEVEL: 'error' };
const start = (env) => startMarket(readSettings({ ...QUIET, ...env }), () => undefined);

/** The real command, in a process of its own. Resolves once it is open. */
function karigar(env) {
  const child = spawn(
    process.execPath,
    ['--require', require.resolve('ts-node/register'), path.join(ROOT, 'server/main.ts')],
    {
      cwd: emptyFolder(),
      env: {
        ...process.env,
        DATABASE_URL: '',
        TS_NODE_PROJECT: path.join(ROOT, 'tsconfig.json'),
        ...QUIET,
        ...env,
      },
    },
  );
  let output = '';
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (output += text));
    child.stdout.on('data', (text) => {
      const [, address] = /open at (\S+)/.exec((output += text)) ?? [];
      if (address) resolve({ child, address });
    });
    child.on('close', () => reject(new Error(output)));
  });
}

const post = (address, route, body) =>
  fetch(`${address}/api${route}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });

test('a second server is kept off the data folder, and what was stored outlives a kill', async () => {
  const env = { DATA_DIR: emptyFolder() };
  const account = { name: 'Asha', email: 'asha@example.test', password: 'long enough' };
  const first = await karigar(env);
  try {
    expect((await post(first.address, '/auth/signup', account)).status).toBe(201);
    await expect(start(env)).rejects.toThrow(
      `Another Karigar server is using the data folder ${env.DATA_DIR}`,
    );
  } finally {
    first.child.kill('SIGKILL');
    await once(first.child, 'exit');
  }

  const again = await start(env);
  const answer = await post(again.address, '/auth/signin', account).finally(again.stop);
  expect(answer.status).toBe(200);
});

test('SIGTERM lets a request in flight finish, and then ends the process well', async () => {
  const { env, drop } = await newStorage();
  const { child, address } = await karigar(env);
  const exited = once(child, 'exit');
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const signingUp = request(`${address}/api/auth/signup`, { method: 'POST', headers });
  const idle = connect(Number(new URL(address).port), '127.0.0.1').on('error', () => undefined);
  await Promise.all([once(signingUp, 'continue'), once(idle, 'connect')]);

  child.kill('SIGTERM');
  await new Promise((closed) => idle.resume().on('close', closed));
  signingUp.end(JSON.stringify({ name: 'Asha', email: 'asha@example.test', password: 'long enough' }));

  const [answer] = await once(signingUp, 'response');
  expect([answer.resume().statusCode, await exited]).toEqual([201, [0, null]]);
  await drop();
});

test('a busy port is named before anything is written', async () => {
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const { port } = other.address();
  const DATA_DIR = emptyFolder();

  const starting = start({ PORT: String(port), DATA_DIR }).finally(() => other.close());

  await expect(starting).rejects.toThrow(`Port ${port} is already in use`);
  expect(fs.readdirSync(DATA_DIR)).toEqual([]);
});

test.each([
  ['true', 'false', /holds the demo shop/],
  ['false', 'true', /holds a real market/],
])('a database founded with DEMO=%s is refused with DEMO=%s', async (founded, started, message) => {
  const { env, drop } = await newStorage();
  const { ctx, close } = await openContext(readSettings({ ...env, DEMO: founded }));
  await foundMarket(ctx).finally(close);
  await expect(start({ ...env, DEMO: started }).finally(drop)).rejects.toThrow(message);
});

describe('the embedded database', () => {
  let connection, close;
  beforeAll(async () => {
    ({ connection, close } = await openContext(
      readSettings({ DATA_DIR: emptyFolder(), LOG_LEVEL: 'silent' }),
    ));
  });
  afterAll(() => close());

  test('syncs each commit to disk', async () => {
    await connection.executeSql('create table synced (n int)');
    const fsync = jest.spyOn(fs, 'fsyncSync');
    for (let n = 0; n < 10; n++) await connection.executeSql('insert into synced values ($1)', [n]);
    const syncs = fsync.mock.calls.length;
    fsync.mockRestore();
    expect(syncs).toBeGreaterThanOrEqual(10);
  });

  test('reports no commit that it could not sync, and opens again with all the earlier ones', async () => {
    await connection.executeSql('create table kept (n int); insert into kept values (1)');
    const fsync = jest.spyOn(fs, 'fsyncSync').mockImplementationOnce(() => {
      throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
    });
    const outcomes = await Promise.allSettled(
      [2, 3].map((n) => connection.executeSql('insert into kept values ($1)', [n])),
    );
    fsync.mockRestore();
    expect(outcomes.map(({ reason }) => outageOf(reason))).toEqual(['database', 'database']);

    let found;
    while (!(found = await connection.executeSql('select n from kept where n <> 2').catch(() => undefined)))
      await sleep(50);
    expect(found.rows).toEqual([{ n: 1 }]);
  });

  test('vacuums and analyses the tables that have changed, and no other', async () => {
    await connection.executeSql(`create table busy as select generate_series(1, 5000) n; delete from busy where n > 3000;
    create table quiet as select 1 n`);
    await connection.tidy();
    const { rows } = await connection.executeSql(
      "select reltuples from pg_class where relname in ('busy', 'quiet') order by relname",
    );
    expect(rows).toEqual([{ reltuples: 3000 }, { reltuples: -1 }]);
  });
});

describe('settings', () => {
  test('are all checked at once, by name', () => {
    expect(() => readSettings({ PORT: 'eighty', DEMO: 'maybe', DATABASE_URL: 'mysql://x' })).toThrow(
      /PORT must be a number[^]*DATABASE_URL must start[^]*DEMO must be one of/,
    );
  });

  test('keep a demo off the network unless that is spelled out', () => {
    expect(() => readSettings({ HOST: '0.0.0.0' })).toThrow(/whose passwords are public/);
    expect(readSettings({ HOST: '0.0.0.0', DEMO: ' TRUE ' }).demo).toBe(true);
  });

  test('are all in .env.example, with their defaults', () => {
    const example = fs.readFileSync(path.join(ROOT, '.env.example'), 'utf8');
    const listed = Object.fromEntries(
      [...example.matchAll(/^#(\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]),
    );
    expect(Object.keys(listed).sort()).toEqual(Object.keys(environment.fields).sort());
    expect(readSettings(listed)).toEqual(readSettings({}));
  });
});
