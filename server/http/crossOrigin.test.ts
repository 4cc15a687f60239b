import { readSettings } from '../settings';
import { marketForFile } from '../testing/market';
import { buildApp } from './app';
import { RATES } from './protection';

const SHOP = 'https://shop.example.test';
const market = marketForFile({
  CORS_ORIGINS: 'HTTPS://Shop.example.test:443/, http://localhost:4300',
  RATE_LIMIT: 'on',
});
const ALLOWED = 'access-control-allow-origin';

const preflight = (app, origin) =>
  app.inject({
    method: 'OPTIONS',
    url: '/api/cart/item/1',
    headers: {
      origin,
      'access-control-request-method': 'PATCH',
      'access-control-request-headers': 'authorization,x-studio',
    },
  });

test('no other site may call the API unless it is listed', async () => {
  const app = await buildApp({ ...market.ctx, settings: readSettings({}) });

  expect((await preflight(app, SHOP)).headers).not.toHaveProperty(ALLOWED);
  expect((await app.inject({ url: '/api/health', headers: { origin: SHOP } })).headers).not.toHaveProperty(
    ALLOWED,
  );
});

test.each([SHOP, 'http://localhost:4300'])('%s may send a token, and no cookie', async (origin) => {
  const { statusCode, headers } = await preflight(market.app, origin);

  expect(statusCode).toBe(204);
  expect(headers).toMatchObject({
    [ALLOWED]: origin,
    'access-control-allow-methods': expect.stringContaining('PATCH'),
    'access-control-allow-headers': 'authorization,x-studio',
  });
  expect(headers).not.toHaveProperty('access-control-allow-credentials');
});

test.each(['http://shop.example.test', `${SHOP}.other.test`, `${SHOP}:8443`, 'null'])(
  '%s is not taken for a listed site',
  async (origin) => {
    expect((await preflight(market.app, origin)).headers).not.toHaveProperty(ALLOWED);
  },
);

test('a listed site can read refusals, the request’s id, the wait and a file’s name', async () => {
  const meera = await market.artisan();
  const get = (url) => meera.call('GET', url, undefined, { origin: SHOP });
  const answers = [await get('/nothing'), await get('/admin/users')];
  for (let at = 0; at <= RATES.exports; at++) answers.push(await get('/products/artisan/export'));

  expect([...new Set(answers.map(({ status }) => status))]).toEqual([404, 403, 200, 429]);
  for (const { headers } of answers) {
    expect(headers).toMatchObject({
      [ALLOWED]: SHOP,
      'access-control-expose-headers': 'x-request-id, retry-after, content-disposition',
    });
  }
});

test('pictures load on another site, and a cache keeps each site’s answer apart', async () => {
  const file = await (await market.artisan()).photo();

  for (const url of [`/images/${file}`, `/images/${file}/preview`, '/images/missing']) {
    expect((await market.guest.call('GET', url, undefined, { origin: SHOP })).headers).toMatchObject({
      'cross-origin-resource-policy': 'cross-origin',
      [ALLOWED]: SHOP,
      vary: 'Origin',
    });
  }
});

test.each(['*', 'https://*.example.test', 'shop.example.test', `${SHOP}/shop`, 'https://a:b'])(
  'CORS_ORIGINS=%s stops the start',
  (CORS_ORIGINS) => {
    expect(() => readSettings({ CORS_ORIGINS })).toThrow('CORS_ORIGINS must be');
  },
);
