import { writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { LIMITS } from '../../contract/limits';
import { readSettings } from '../settings';
import { marketForFile } from '../testing/market';
import { ADDRESS } from '../testing/person';
import { emptyFolder } from '../testing/storage';
import { buildApp } from './app';
import { RATES } from './protection';

const CLIENT_DIR = emptyFolder();
writeFileSync(path.join(CLIENT_DIR, 'index.html'), '<head></head>');
const market = marketForFile({ CLIENT_DIR });
const appWith = (settings, parts) =>
  buildApp({ ...market.ctx, ...parts, settings: { ...market.ctx.settings, ...settings } });
const JSON_TYPE = { 'content-type': 'application/json' };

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
    [
      'deep nesting',
      `{"email": ${'['.repeat(50_000)}${']'.repeat(50_000)}}`,
      JSON_TYPE,
      400,
      /E-mail must be text/,
    ],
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

  test('no value in any field makes the server fail', async () => {
    const meera = await market.withAddress(await market.artisan());
    const piece = await (await market.artisan()).list({ stock: 1000 });
    const variant = { options: [], price: 1, stock: 1, stockWas: 1, id: '', image: null };
    const product = { ...piece, variants: undefined, stockWas: 1 };
    const calls = [
      ['/products', product],
      ['/addresses', ADDRESS],
      ['/cart/add', { productId: piece.id, quantity: 1, variantId: null, note: '' }],
      ['/orders', { addressId: meera.addressId, paymentMethod: 'cod', expectedTotal: 1, couponCode: '' }],
      ['/products', variant, (changed) => ({ ...product, variants: [changed] })],
    ];
    const odd = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(2 ** 31, 2 ** 53 - 1, -0, '\0', '\ud800', [null], [[]], [{}]),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom(...calls),
        fc.nat(),
        odd,
        async ([url, body, wrap = (same) => same], at, value) => {
          const field = Object.keys(body)[at % Object.keys(body).length];
          expect((await meera.post(url, wrap({ ...body, [field]: value }))).status).toBeLessThan(500);
        },
      ),
      { seed: 20261225, numRuns: 400 },
    );
  });
});

test('guessing passwords is slowed down, whatever address the guesser claims', async () => {
  const app = await appWith({ rateLimit: true });
  const guess = (at) =>
    app.inject({
      method: 'POST',
      url: '/api/auth/signin',
      payload: {},
      headers: { 'x-forwarded-for': `192.0.2.${at}` },
    });
  for (let at = 0; at < RATES.passwords; at++) expect((await guess(at)).statusCode).toBe(400);

  const refused = await guess(200);

  expect([refused.statusCode, refused.json().code]).toEqual([429, 'rate_limited']);
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  expect((await app.inject('/api/categories')).statusCode).toBe(200);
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
      env.FIREBASE_API_KEY ? 'same-origin-allow-popups' : 'same-origin',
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
