import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { JSDOM } from 'jsdom';
import { buildApp } from '../../http/app';
import { RATES } from '../../http/protection';
import { marketForFile } from '../../testing/market';
import { ok } from '../../testing/person';
import { emptyFolder } from '../../testing/storage';

// The real drawer needs a build. The client's tests and cypress/e2e/drawn.cy.ts run it.
const DRAWER = `let language;
exports.drawer = {
  speak: async (given) => { language = given; },
  async gather(address, read) {
    if (address.includes('broken')) throw new Error('A fault of the client');
    const [piece, cart] = await Promise.all([read(address.replace('product', 'products')), read('/cart')]);
    return piece ? [{ value: piece }, { value: cart }] : null;
  },
  draw: (address, [{ value }]) => ({ html: '<p style="width:9%">' + language + value.product.price + '</p>', styles: [] }),
};`;
const BUILD = {
  'index.html':
    '<html lang="en-IN"><head><script defer src="/main.js"></script></head><body><div id="root"></div>',
  'chunks.json': JSON.stringify({ main: ['main.js'], product: ['product.js'], 'words-hi': ['hi.js'] }),
  'first.js': '',
  'draw.js': DRAWER,
};
const CLIENT_DIR = emptyFolder();
mkdirSync(path.join(CLIENT_DIR, 'assets'));
for (const [file, text] of Object.entries(BUILD)) writeFileSync(path.join(CLIENT_DIR, file), text);
const market = marketForFile({ CLIENT_DIR });

async function open(url, headers = {}) {
  const response = await market.app.inject({ url, headers: { 'accept-encoding': 'br', ...headers } });
  const { document } = new JSDOM(brotliDecompressSync(response.rawPayload).toString()).window;
  const handover = JSON.parse(document.getElementById('handover')?.textContent ?? 'null');
  return { ...response, document, handover, drawn: document.getElementById('root').textContent };
}

let meera;
beforeAll(async () => {
  meera = await market.artisan();
});

test('a drawn page follows the price at once', async () => {
  const { id } = await meera.list({ price: 500_00 });
  expect((await open(`/product/${id}`)).drawn).toBe('en50000');
  ok(await meera.put(`/products/${id}`, { price: 600_00 }));
  expect((await open(`/product/${id}`)).drawn).toBe('en60000');
});

test('the chosen language comes before the browser’s', async () => {
  const { id } = await meera.list({ price: 500_00 });
  const chosen = await open(`/product/${id}`, { cookie: 'a=b; language=hi', 'accept-language': 'en' });
  expect([chosen.drawn, chosen.document.documentElement.lang]).toEqual(['hi50000', 'hi-IN']);
  expect(chosen.handover.scripts).toEqual(['/hi.js', '/product.js', '/main.js']);
  expect((await open(`/product/${id}`, { cookie: 'language=xx', 'accept-language': 'hi' })).drawn).toBe(
    'hi50000',
  );
});

test('a page holds only what a guest may read, with users’ text as text, under the policy', async () => {
  const title = '</script><script>alert(1)</script></head>$&';
  const [piece, draft] = [await meera.list({ title }), await meera.list({ status: 'draft' })];
  const asMeera = { authorization: `Bearer ${meera.token}` };

  const { handover, document, headers } = await open(`/product/${piece.id}`, asMeera);

  expect(handover.answers).toEqual([{ value: { product: expect.objectContaining({ title }) } }, {}]);
  expect(document.querySelectorAll('script:not([type])')).toHaveLength(1);
  const hash = createHash('sha256').update('width:9%').digest('base64');
  expect(headers['content-security-policy']).toContain(`style-src-attr 'unsafe-hashes' 'sha256-${hash}'`);
  expect(await open(`/product/${draft.id}`, asMeera)).toMatchObject({ statusCode: 404, handover: null });
});

test('a page that cannot be drawn is left to the browser', async () => {
  const { id } = await meera.list();
  const { statusCode, drawn, document } = await open(`/product/${id}?broken`);
  expect([statusCode, drawn, document.querySelector('script[defer]').src]).toEqual([200, '', '/main.js']);
});

test('behind a proxy, what a page reads counts against its visitor, who is sent it undrawn once that runs out', async () => {
  const { id } = await meera.list({ price: 500_00 });
  const settings = { ...market.ctx.settings, rateLimit: true, trustedProxies: 1 };
  const app = await buildApp({ ...market.ctx, settings });
  const from = (address, url) => app.inject({ url, headers: { 'x-forwarded-for': address } });
  const isDrawnFor = async (address) => (await from(address, `/product/${id}`)).body.includes('en50000');

  expect(await isDrawnFor('2001:db8::1')).toBe(true);
  const { headers } = await from('2001:db8::1', '/api/cart');
  const left = Number(headers['x-ratelimit-remaining']);
  for (let at = 0; at < left; at++) await from('2001:db8::1', '/api/cart');

  expect(left).toBe(RATES.any - 3);
  expect([await isDrawnFor('2001:db8::1'), await isDrawnFor('192.0.2.1')]).toEqual([false, true]);
});
