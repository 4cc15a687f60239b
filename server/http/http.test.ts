import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { LIMITS } from '../../contract/limits';
import { readSettings } from '../settings';
import { marketForFile } from '../testing/market';
import { emptyFolder } from '../testing/storage';
import { buildApp } from './app';

const CLIENT_DIR = emptyFolder();
writeFileSync(path.join(CLIENT_DIR, 'index.html'), '<head></head>');
const market = marketForFile({ CLIENT_DIR });
const appWith = (settings, parts) =>
  buildApp({ ...market.ctx, ...parts, settings: { ...market.ctx.settings, ...settings } });
const JSON_TYPE = { 'content-type': 'application/json' };
const nested = (depth) => `{"email": ${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;

describe('bad requests', () => {
  test.each([
    ['malformed JSON', '{"email": ', JSON_TYPE, 400, /not valid JSON/],
    ['a poisoned prototype', '{"__proto__": {"role": "admin"}}', JSON_TYPE, 400, /not valid JSON/],
    [
      'oversized JSON',
      JSON.stringify({ email: 'a'.repeat(LIMITS.jsonBytes) }),
      JSON_TYPE,
      413,
      /at most 256 kB/,
    ],
    ['a list', '[]', JSON_TYPE, 400, /Send a JSON object/],
    ['nesting up to its limit', nested(LIMITS.jsonDepth), JSON_TYPE, 400, /E-mail must be text/],
    ['nesting past its limit', nested(LIMITS.jsonDepth + 1), JSON_TYPE, 400, /at most 64 levels/],
    ['nesting that would overflow the stack', nested(100_000), JSON_TYPE, 400, /at most 64 levels/],
    ['a reserved name', '{"email": {"toString": 1}}', JSON_TYPE, 400, /reserved/],
    ['nothing', '', JSON_TYPE, 400, /E-mail is required/],
    ['a form', 'email=a', { 'content-type': 'application/x-www-form-urlencoded' }, 415, /application\/json/],
  ])('%s is refused with its cause', async (_kind, payload, headers, status, error) => {
    expect(await market.guest.post('/auth/signin', payload, headers)).toMatchObject({
      status,
      body: { error: expect.stringMatching(error) },
    });
  });

  test.each([
    ['/nothing', 404, 'no_such_route'],
    ['/products?limit=101', 400, 'invalid'],
    ['/products?page=0', 400, 'invalid'],
    ['/products/%00', 400, 'invalid'],
    ['/products/%E0%A4', 400, 'invalid'],
  ])('GET %s answers %i %s', async (url, status, code) => {
    expect(await market.guest.get(url)).toMatchObject({ status, body: { code } });
  });
});

test('the API answers under the same security headers as a page, without a nonce', async () => {
  const [api, page] = [await market.app.inject('/api/categories'), await market.app.inject('/')];
  for (const name of [
    'x-content-type-options',
    'x-frame-options',
    'strict-transport-security',
    'referrer-policy',
  ])
    expect(api.headers[name]).toBe(page.headers[name] ?? 'missing');
  expect(api.headers['content-security-policy']).toContain(
    `default-src 'self';script-src 'self';style-src 'self';`,
  );
});

describe('the page', () => {
  test('is served for any client route, with its settings, under a policy with a fresh nonce', async () => {
    const [one, two] = [await market.app.inject('/product/1'), await market.app.inject('/')];
    const nonce = /nonce="(.+?)"/.exec(one.body)[1];
    const policy = one.headers['content-security-policy'];
    expect(policy).toContain(`style-src 'self' 'nonce-${nonce}'`);
    expect(policy).not.toMatch(/unsafe|\*/);
    expect(two.body).not.toContain(nonce);
    expect(one.body).toContain('shopper@demo.test');
    expect(one.headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'x-request-id': expect.any(String),
    });
  });

  const FIREBASE = { FIREBASE_API_KEY: 'key', FIREBASE_PROJECT_ID: 'shop' };
  const RAZORPAY = { RAZORPAY_KEY_ID: 'rzp_test_1', RAZORPAY_KEY_SECRET: 'k', RAZORPAY_WEBHOOK_SECRET: 'w' };
  test.each([
    [{}, []],
    [{ API_URL: 'https://api.example.test/v1' }, ['api.example.test']],
    [
      FIREBASE,
      [
        'apis.google.com',
        'identitytoolkit.googleapis.com',
        'securetoken.googleapis.com',
        'shop.firebaseapp.com',
      ],
    ],
    [{ ...FIREBASE, FIREBASE_AUTH_EMULATOR_HOST: '127.0.0.1:9099' }, ['127.0.0.1:9099', 'apis.google.com']],
    [RAZORPAY, ['*.razorpay.com', 'https:', `'unsafe-inline'`].sort()],
    [
      { GA_MEASUREMENT_ID: 'G-1' },
      ['*.analytics.google.com', '*.google-analytics.com', '*.googletagmanager.com'],
    ],
  ])('with the settings %j lets in no outside host but %j', async (env, hosts) => {
    const { headers } = await (await appWith(readSettings({ ...env, CLIENT_DIR }))).inject('/');
    const sources = headers['content-security-policy'].split(';').flatMap((rule) => rule.split(' ').slice(1));
    const outside = sources.filter((source) => !/^'(self|none|nonce-.+)'$/.test(source));
    expect([...new Set(outside)].map((source) => source.replace(/^https?:\/\//, '')).sort()).toEqual(hosts);
    expect(headers['cross-origin-opener-policy']).toBe(
      env.FIREBASE_API_KEY || env.RAZORPAY_KEY_ID ? 'same-origin-allow-popups' : 'same-origin',
    );
  });

  test('carries no secret among its settings', async () => {
    const mail = { SMTP_URL: 'smtp://care:secret@mail.example.test', MAIL_FROM: 'care@example.test' };
    const { body } = await (await appWith(readSettings({ ...mail, CLIENT_DIR }))).inject('/');
    expect([body.includes('"sendsMail":true'), body.includes('secret')]).toEqual([true, false]);
  });

  test('is not served in place of a script that has gone', async () => {
    expect((await market.app.inject('/assets/old.js')).statusCode).toBe(404);
  });
});

test('a real market offers no demo account and no test gateway', async () => {
  const app = await appWith({ demo: false }, { gateway: null });
  expect((await app.inject('/')).body).toContain('"demo":null');
  expect((await app.inject({ method: 'POST', url: '/api/payments/mock/pay' })).json().code).toBe(
    'no_such_route',
  );
  expect((await app.inject('/api/payments/methods')).json().items.map(({ id }) => id)).toEqual(['cod']);
});
