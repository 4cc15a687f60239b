import { ok } from '../../server/testing/person';
import { openMarket } from '../../server/testing/market';
import { verifyBooks } from '../../server/modules/ledger/verify';
import { catalogueOf } from './catalogue';
import { loadMarket } from './load';
import { emailOf, planFor, tokenOf } from './plan';

const plan = planFor(200);
let market;
beforeAll(async () => {
  market = await openMarket();
  await loadMarket(market.ctx, plan, () => {});
});
afterAll(() => market.close());

test('a generated market has books that are in order', async () => {
  const admin = market.bearerOf(tokenOf(emailOf('admin', 1)));
  expect(ok(await admin.get('/admin/orders')).total).toBe(plan.orders);
  expect((await verifyBooks(market.ctx)).problems).toEqual([]);
});

test('its pieces are on sale, and are found by their words', async () => {
  const [{ id, words }] = catalogueOf(plan);
  expect(ok(await market.guest.get('/products')).total).toBe(plan.products);
  const { items } = ok(await market.guest.get(`/products?q=${words.colour}+${words.motif}+${words.thing}`));
  expect(items.map((item) => item.id)).toContain(id);
});

test('it is not loaded over another', () =>
  expect(loadMarket(market.ctx, plan, () => {})).rejects.toThrow('already holds a market'));
