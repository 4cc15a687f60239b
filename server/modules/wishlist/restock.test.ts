import { marketForFile } from '../../testing/market';
import { ok } from '../../testing/person';
import { imported } from '../../testing/sheets';
import { watchRestocks } from './restock';

const market = marketForFile();
const DAY = 86_400_000;

let meera, asha, rounds;
beforeAll(() => {
  rounds = [watchRestocks(market.ctx), watchRestocks(market.ctx)];
});
beforeEach(async () => {
  [meera, asha] = [await market.artisan(), await market.shopper()];
});

const wishFor = async ({ id }) => ok(await asha.post('/wishlist/add', { productId: id }));
const edit = async ({ id }, changes) => ok(await meera.put(`/products/${id}`, changes));
const bulk = async ({ id }, action) => ok(await meera.post('/products/bulk', { ids: [id], action }));
const mailMe = async (mailOnRestock) =>
  ok(await asha.patch('/firebase-auth/profile', { preferences: { mailOnRestock } }));

/** Asha's letters after a round, which two servers run at once. */
async function letters() {
  await Promise.all(rounds.map((round) => round()));
  return market.mailTo(asha);
}

test.each([
  ['an edit', (vase) => edit(vase, { stock: 2 })],
  ['a change in the table', (vase) => edit(vase, { variant: { id: vase.variants[0].id, stock: 1 } })],
  ['making it to order', (vase) => edit(vase, { leadDays: 4 })],
  ['an import', () => imported(meera, 'Title,Price,Stock\nBlue vase,500,4')],
  ['a cancellation', (_vase, ravi, order) => ravi.cancel(order)],
  ['an unpaid order’s expiry', () => market.letOrdersExpire()],
])('a wished-for piece that comes back by %s brings one letter', async (_way, bringBack) => {
  await imported(meera, 'Title,Price,Stock\nBlue vase,500,1');
  const [vase] = ok(await meera.get('/products/artisan/my-products')).items;
  await bulk(vase, 'active');
  await wishFor(vase);
  expect(await letters()).toEqual([]);
  const ravi = await market.shopper();
  const order = await ravi.order([vase]);
  expect(await letters()).toEqual([]);

  await bringBack(vase, ravi, order);

  await letters();
  expect(await letters()).toMatchObject([
    { subject: '“Blue vase” is back in stock', button: { path: `/product/${vase.id}` } },
  ]);
});

test('a piece that keeps coming and going brings a letter a week at most, and none late', async () => {
  const vase = await meera.list({ stock: 0 });
  await wishFor(vase);
  const counts = [];
  for (const [days, stock] of [
    [0, 1],
    [0, 0],
    [6, 1],
    [1, 2],
    [0, 0],
    [0, 1],
  ]) {
    market.clock.advance(days * DAY);
    await edit(vase, { stock });
    counts.push((await letters()).length);
  }
  expect(counts).toEqual([1, 1, 1, 1, 1, 2]);
});

test('the letter waits until the pieces can be bought, and then names them together', async () => {
  const pieces = [await meera.list({ stock: 0 }), await meera.list({ title: 'Jar', stock: 0 })];
  for (const piece of pieces) {
    await wishFor(piece);
    await edit(piece, { stock: 1, status: 'draft' });
  }
  expect(await letters()).toEqual([]);
  for (const piece of pieces) await bulk(piece, 'active');
  expect(await letters()).toMatchObject([
    {
      subject: '2 pieces on your wishlist are back in stock',
      text: expect.stringMatching(/Blue vase .* ₹500\nJar/),
      button: { path: '/wishlist' },
    },
  ]);
});

test('switched off, it sends nothing, then or afterwards', async () => {
  const vase = await meera.list({ stock: 0 });
  await wishFor(vase);
  await mailMe(false);
  await edit(vase, { stock: 1 });
  expect(await letters()).toEqual([]);
  await mailMe(true);
  expect(await letters()).toEqual([]);
});
