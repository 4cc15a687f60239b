import sharp from 'sharp';
import { readPicture } from '../modules/images/images';
import { marketForFile } from '../testing/market';
import { ok, person } from '../testing/person';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from './accounts';
import { filesOf, withDarkroom } from './darkroom';
import { seedRecords } from './seed';
import { workshops } from './workshops';

const market = marketForFile();
const pieces = workshops.flatMap((workshop) => workshop.pieces);
const get = async (url) => ok(await market.guest.get(url));

async function signIn(email) {
  const { user, token } = ok(await market.guest.post('/auth/signin', { email, password: DEMO_PASSWORD }));
  return person(market.app, user, token);
}

beforeAll(() => seedRecords(market.ctx, 20), 180_000);

test('the shop has 120 pieces by 12 artisans in 8 categories, and 8 posts, even if seeded twice', async () => {
  await seedRecords(market.ctx);
  const totals = await Promise.all(
    ['/products', '/artisans', '/blog'].map(async (url) => (await get(url)).total),
  );
  expect(totals).toEqual([120, 12, 8]);
  expect((await get('/categories')).items.filter(({ productCount }) => productCount > 0)).toHaveLength(8);
  expect(new Set(pieces.map(({ description }) => description)).size).toBe(120);
});

test('every demo account signs in under the name and role that its button shows', async () => {
  for (const account of DEMO_ACCOUNTS) expect(await signIn(account.email)).toMatchObject(account);
});

test.each([
  ['artisan@demo.test', 'Rajasthan'],
  ['artisan2@demo.test', 'West Bengal'],
])('%s is in %s, with past sales and a parcel to ship', async (email, state) => {
  const artisan = await signIn(email);
  expect((await get(`/artisans/${artisan.id}`)).artisan.state).toBe(state);
  for (const status of ['confirmed', 'delivered']) {
    expect(ok(await artisan.get(`/orders/artisan/my-orders?status=${status}`)).total).toBeGreaterThan(0);
  }
});

test('its shopper has a quote to accept and a piece to approve', async () => {
  const asha = await signIn('shopper@demo.test');
  const steps = [];
  for (const { id } of ok(await asha.get('/conversations?as=shopper')).items)
    steps.push(...ok(await asha.get(`/conversations/${id}/commissions`)).items.map(({ step }) => step));
  expect(steps.sort()).toEqual(['quoted', 'shown']);
});

test('its support desk has a snapshot whose error can be looked up, a dispute and a payout', async () => {
  const support = await signIn('support@demo.test');
  const read = async (url) => ok(await support.get(url));
  const { id } = (await read('/admin/tickets')).items.find(({ hasSnapshot }) => hasSnapshot);
  const [{ requestId }] = (await read(`/tickets/${id}/snapshot`)).snapshot.failures;
  expect((await read(`/admin/errors?q=${requestId}`)).total).toBe(1);
  expect((await read('/admin/queues')).queues.disputes).toBe(1);
  expect((await read('/admin/batches')).total).toBeGreaterThan(0);
});

test('a picture that is not drawn yet is drawn for whoever asks', async () => {
  const [, closeUp] = filesOf(pieces[0]);
  const ctx = { ...market.ctx, files: withDarkroom(market.ctx.files) };
  const served = await Promise.all(
    [160, 480].map(async (width) => sharp(await readPicture(ctx, closeUp, width)).metadata()),
  );
  expect(served).toMatchObject([{ width: 160 }, { width: 480 }]);
  expect(await readPicture(market.ctx, closeUp, 1600)).not.toBeNull();
});
