import { sql } from 'drizzle-orm';
import { readSettings } from '../settings';
import { capturedLog, routesOf, rowPlayer } from '../testing/everyRoute';
import { mailServerForFile } from '../testing/mailServer';
import { marketForFile } from '../testing/market';
import { ok } from '../testing/person';
import { Rejected } from './gateway/razorpay/client';
import { newToken } from './identity/tokens';
import { openLog } from './log';

const smtp = mailServerForFile();
const log = capturedLog();
const market = marketForFile(
  () => ({ LOG_LEVEL: 'debug', SMTP_URL: smtp.url(), MAIL_FROM: 'care@example.test' }),
  { logTo: log },
);
const run = (statement) => market.ctx.db.execute(sql.raw(statement));

/** Without what is random, in which any few digits can turn up. */
const written = () =>
  JSON.stringify(log.lines.map(({ reqId, time, pid, ...line }) => line)).replace(/\b[\da-f]{20}\b/g, 'id');

beforeEach(() => void log.lines.splice(0));

const textsIn = (value) =>
  typeof value === 'object' && value && !Buffer.isBuffer(value)
    ? Object.values(value).flatMap(textsIn)
    : [value].filter((text) => typeof text === 'string' && text.length > 5 && !/^[a-z_]+$/.test(text));

test('nothing that people send is logged, when each change first fails in the database and then works', async () => {
  await run('create table failing ()');
  await run(`create function is_well() returns boolean language sql as 'select count(*) = 0 from failing'`);
  const { rows } = await run(`select tablename from pg_tables where schemaname = 'public'`);
  for (const { tablename } of rows.filter(({ tablename }) => tablename !== 'failing'))
    await run(`alter table "${tablename}" add constraint well check (is_well()) not valid`);

  const sent = new Set(['@example.test', 'Asha', '$argon2', '127.0.0.1']);
  const play = rowPlayer(market);
  for (const route of routesOf(market).filter(
    ({ method, url }) => method !== 'GET' || /serial|file/.test(url),
  )) {
    await play(route, async (request, send) => {
      const serial = /\/pieces\/([^/]+)/.exec(request.url)?.[1];
      for (const text of textsIn([request.payload, request.headers.authorization?.slice(7), serial]))
        sent.add(text);
      if (!route.schema.body) return send(request);
      await run('insert into failing default values');
      const failed = await send(request);
      await run('delete from failing');
      return failed.statusCode >= 500 ? send(request) : failed;
    });
  }

  const all = written();
  expect([...sent].filter((text) => all.includes(text))).toEqual([]);
  expect(all.match(/violates check constraint/g).length).toBeGreaterThan(40);
  expect(log.lines).toContainEqual(
    expect.objectContaining({ method: 'GET', path: '/api/pieces/:serial', status: 200 }),
  );
});

test('a path keeps our ids, and nothing that was pasted into it', async () => {
  const meera = await market.artisan();
  const { id } = await meera.list();
  log.lines.splice(0);

  await meera.get(`/products/${id}?q=asha`);
  await meera.get('/products/asha@example.test');
  await meera.get(`/reset-password/${newToken()}/9876543210`);

  expect(log.lines.map(({ path }) => path)).toEqual([
    `/api/products/${id}`,
    '/api/products/:id',
    '/api/reset-password/…/…',
  ]);
});

test('a failed job’s values reach neither the log nor the staff', async () => {
  const { ctx } = market;
  await ctx.jobs.send(ctx.db, 'erasePicture', { file: 'none' });
  const stop = new AbortController();
  await ctx.jobs.runDue(
    'erasePicture',
    () =>
      ctx.db.execute(sql`select ${'asha'}::integer, ${'12 Temple Road'}::text`).finally(() => stop.abort()),
    stop.signal,
  );

  const shown = JSON.stringify(ok(await (await market.account('support')).get('/admin/jobs')));

  for (const text of [written(), shown]) {
    expect(text).toContain('invalid input syntax for type integer');
    expect(text).not.toMatch(/asha|Temple/);
  }
});

test('the mail server’s refusal is logged without its recipient', async () => {
  smtp.refusals.set('asha@example.test', 451);
  const letter = { id: '1', to: 'asha@example.test', subject: 'Hello', text: 'Hello' };

  await market.ctx.mailer.send(letter).catch((err) => market.ctx.log.error({ err }, 'not sent'));

  expect(written()).toContain('451');
  expect(written()).not.toContain('asha');
});

describe('an error’s message', () => {
  const settings = readSettings({
    DATABASE_URL: 'postgres://karigar:open%2Fsesame@db.example.test/karigar',
    ...{ RAZORPAY_KEY_ID: 'rzp_test_1', RAZORPAY_KEY_SECRET: 'the-key', RAZORPAY_WEBHOOK_SECRET: 'the-hook' },
  });
  function logged(err) {
    openLog(settings, log).error({ err: new Error('Outer', { cause: err }) });
    return log.lines[0].err.cause;
  }

  test.each([
    ['550 <asha.m+1@example.test>: unknown', '550 <…>: unknown'],
    ['Contact +91 98765 43210 and VPA asha@okbank', 'Contact … and VPA …'],
    ['Account 123456789012, 08ABCPE1234F1ZB', 'Account …, …'],
    ['No way to smtp://care:hush@mail.example.test', 'No way to smtp://…@mail.example.test'],
    ['Failed: https://example.test/v1?key=hush', 'Failed: https://example.test/v1?…'],
    [`Bad token ${newToken()} or eyJhbGciOi.eyJzdWIi.c2ln`, 'Bad token … or …'],
    ['Keys the-key, the-hook, open/sesame and open%2Fsesame', 'Keys …, …, … and …'],
    ['value "Asha "A" Menon" is wrong', 'value "…" is wrong'],
    ['invalid input syntax for type date: "asha"', 'invalid input syntax for type date: "…"'],
  ])('%s', (message, left) => {
    const err = logged(new Error(message));
    expect(err.message).toBe(left);
    expect(err.stack).toMatch(/^ +at .*log\.test\.ts/);
  });

  test.each([
    'new row for relation "users" violates check constraint "commission_payments_order_id_orders_id_fk"',
    'connect ECONNREFUSED 127.0.0.1:5432',
    'Letter 0123456789abcdef0123 was not sent',
  ])('stays whole where it names nobody: %s', (message) => {
    expect(logged(new Error(message)).message).toBe(message);
  });

  test('from the gateway keeps its sense, and none of its fields', () => {
    expect(logged(new Rejected('asha@okbank is blocked'))).toEqual({
      type: 'Rejected',
      message: 'Razorpay refused: … is blocked',
      stack: expect.any(String),
    });
  });
});
