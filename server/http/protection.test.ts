import { marketForFile } from '../testing/market';
import { buildApp } from './app';
import { RATES } from './protection';

const market = marketForFile({ RATE_LIMIT: 'on' });
const PROXY = '10.0.0.1';

const appBehind = (trustedProxies) =>
  buildApp({ ...market.ctx, settings: { ...market.ctx.settings, trustedProxies } });

const guess = (app, forwardedFor) =>
  app.inject({
    method: 'POST',
    url: '/api/auth/signin',
    payload: {},
    remoteAddress: PROXY,
    headers: { 'x-forwarded-for': forwardedFor },
  });

async function useUp(app, addressAt) {
  for (let at = 1; at <= RATES.passwords; at++)
    expect((await guess(app, addressAt(at))).statusCode).toBe(400);
}

beforeEach(() => market.clock.advance(61_000));

test('guessing passwords is slowed down, whatever address the guesser claims', async () => {
  const app = await appBehind(0);
  await useUp(app, (at) => `192.0.2.${at}`);

  const refused = await guess(app, '192.0.2.200');

  expect([refused.statusCode, refused.json().code]).toEqual([429, 'rate_limited']);
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  expect((await app.inject({ url: '/api/categories', remoteAddress: PROXY })).statusCode).toBe(200);
});

test.each([
  ['a plain address', 1, () => '192.0.2.1', '192.0.2.2'],
  [
    'addresses of their own choice before it',
    1,
    (at) => `198.51.100.${at}, 192.0.2.1`,
    '192.0.2.1, 192.0.2.2',
  ],
  ['two proxies', 2, (at) => `198.51.100.${at}, 192.0.2.1, 10.0.1.${at}`, '192.0.2.2, 10.0.1.1'],
  ['any address of one IPv6 network', 1, (at) => `2001:db8:0:1::${at}`, '2001:db8:0:2::1'],
  ['IPv4 written as IPv6', 1, (at) => (at % 2 ? '::ffff:192.0.2.1' : '192.0.2.1'), '::ffff:192.0.2.2'],
  ['a new port each time', 1, (at) => `192.0.2.1:${50_000 + at}`, '192.0.2.2:50001'],
  ['IPv6 and a port', 1, (at) => `[2001:db8:0:1::${at}]:${50_000 + at}`, '[2001:db8:0:2::1]:50001'],
])(
  'behind a proxy, a caller with %s has one allowance, and a neighbour another',
  async (_how, proxies, addressAt, neighbour) => {
    const app = await appBehind(proxies);
    await useUp(app, addressAt);

    expect((await guess(app, addressAt(99))).statusCode).toBe(429);
    expect((await guess(app, neighbour)).statusCode).toBe(400);
  },
);

test.each(['unknown', 'fe80::1%eth0', '[]', ',', '::1::'])(
  'a proxy may call its caller %j',
  async (address) => {
    expect((await guess(await appBehind(1), address)).statusCode).toBe(400);
  },
);
