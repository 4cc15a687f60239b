import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { DAY } from '../../../contract/calendar';
import { SORTS } from '../../../contract/choices';
import { inTransaction } from '../../context';
import { buildApp } from '../../http/app';
import { openContext } from '../../openContext';
import { marketForFile } from '../../testing/market';
import { ok, person } from '../../testing/person';
import { changeRating } from '../catalog/products';
import { withMirror } from './current';

const market = marketForFile();
const priceAt = async (reader, { id }) => ok(await reader.get(`/products/${id}`)).product.price;
const setPrice = (db, { id }, price) =>
  db.execute(sql`update products set price = ${price} where id = ${id}`);

const WORDS = [
  'blue',
  'vase',
  'clay',
  'bed',
  'cover',
  'bedcover',
  'saree',
  'sari',
  'साड़ी',
  'mitti',
  'basket',
  'for',
];
const MATERIALS = ['Clay', 'clay', 'Silk', 'Brass'];
const phrase = (words) =>
  fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 3 }).map((some) => some.join(' '));
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const seldom = (...values) =>
  fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, fc.constantFrom(...values));

const listings = fc.record({
  title: phrase(WORDS),
  description: phrase(WORDS),
  tags: fc.subarray(WORDS, { maxLength: 2 }),
  materials: fc.subarray(MATERIALS.slice(1)),
  category: fc.constantFrom('pottery', 'baskets'),
  price: fc.constantFrom(400_00, 1000_00, 2600_00),
  stock: fc.nat(2),
  leadDays: seldom(2, 9),
  personalisation: seldom('A name?'),
});

const queries = fc.record({
  q: maybe(phrase([...WORDS, 'basekt', 'vases', 'neel', 'zebra'])),
  sort: maybe(fc.constantFrom(...SORTS)),
  page: fc.constantFrom(1, 1, 2),
  limit: fc.constantFrom(2, 5, 50),
  facets: fc.constant(true),
  category: seldom('pottery'),
  material: seldom(...MATERIALS),
  craft: seldom('KANTHA'),
  state: seldom('Rajasthan'),
  deliversTo: seldom('Kerala', 'West Bengal'),
  minPrice: seldom(1000_00),
  maxPrice: seldom(1000_00),
  minRating: seldom('3', '4.5'),
  inStock: seldom(true),
  readyToShip: seldom(true),
  personalisable: seldom(true),
  arrivesBy: seldom('2027-01-05', '2027-01-16'),
});

test('through any changes, the mirror answers as the database does', async () => {
  const app = await buildApp({ ...market.ctx, settings: { ...market.ctx.settings, cache: false } });
  const database = person(app);
  const asha = await market.shopper();
  const makers = [
    await market.artisan(),
    await market.artisan({ craft: 'Kantha', state: 'West Bengal', gstin: null }),
    await market.artisan({ craft: 'kantha', name: 'Blue Basket' }),
  ];
  const pieces = [];
  const list = async (maker, listing) => pieces.push({ maker, ...(await maker.list(listing)) });
  for (const [at, listing] of fc.sample(listings, { seed: 8, numRuns: 24 }).entries())
    await list(makers[at % 3], listing);

  const acts = [
    ({ maker }, listing) => list(maker, listing),
    ({ maker, id }, { title, price }) => maker.put(`/products/${id}`, { title, price }),
    ({ maker, id }, { stock }) => maker.put(`/products/${id}`, { stock }),
    ({ maker, id }, { stock }) => maker.put(`/products/${id}`, { status: stock ? 'active' : 'draft' }),
    ({ maker }, { stock }) =>
      maker.put('/artisans/profile', { onHoliday: stock === 0, dispatchDays: stock + 1 }),
    ({ maker }, { stock }) => maker.put('/seller/workbench', { weekdays: [stock, 4], acceptDelays: true }),
    ({ id }, { stock }) => changeRating(market.ctx, id, { stars: 3 + stock, reviews: 1 }),
    async (piece) => (await asha.add(piece), await asha.checkOut(), asha.delete('/cart/clear')),
    () => market.letOrdersExpire(),
    () => market.clock.advance(DAY / 3),
  ];
  const steps = fc.tuple(fc.constantFrom(...acts), fc.nat(), listings, queries);
  let found = 0;
  for (const [act, which, listing, query] of fc.sample(steps, { seed: 8, numRuns: 70, unbiased: true })) {
    const piece = pieces[which % pieces.length];
    const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined));
    const words = new URLSearchParams({ q: query.q ?? 'bl' });
    // Asked before the change too, so that a remembered answer has the chance to be wrong.
    const asked = [
      `/products?${search}`,
      `/products/${piece.id}`,
      '/products?inStock=true&facets=true&limit=100',
    ];
    asked.push(
      `/search/suggestions?${words}`,
      `/search/correction?${words}`,
      '/categories',
      '/artisans?sort=rating',
    );
    for (const url of asked) await market.guest.get(url);
    await act(piece, listing);
    for (const url of asked) {
      const { body } = await market.guest.get(url);
      expect({ url, body }).toEqual({ url, body: (await database.get(url)).body });
      if (url === asked[0] && body.items.length > 1) found += 1;
    }
  }
  expect(found).toBeGreaterThan(15);
  await app.close();
});

test('a change that is rolled back is never shown', async () => {
  const vase = await (await market.artisan()).list();
  const failing = inTransaction(market.ctx, async (ctx) => {
    await setPrice(ctx.db, vase, 1);
    expect((await withMirror(ctx)).mirror).toBeUndefined();
    throw new Error('Undone');
  });
  await expect(failing).rejects.toThrow('Undone');
  expect(await priceAt(market.guest, vase)).toBe(500_00);
});

(process.env.TEST_DATABASE_URL ? describe : describe.skip)('on PostgreSQL', () => {
  test('a price changed through one server is in the very next answer of another', async () => {
    const { ctx, close } = await openContext(market.ctx.settings, market.clock);
    const other = person(await buildApp(ctx));
    const meera = await market.artisan();
    const vase = await meera.list();
    for (const price of [600_00, 700_00, 800_00]) {
      const earlier = priceAt(other, vase);
      ok(await meera.put(`/products/${vase.id}`, { price }));
      expect(await priceAt(other, vase)).toBe(price);
      await earlier;
    }
    ok(await meera.delete(`/products/${vase.id}`));
    expect((await other.get(`/products/${vase.id}`)).status).toBe(404);
    await close();
  });

  test('a change that began first and is committed last is not missed', async () => {
    const meera = await market.artisan();
    const [slow, quick] = [await meera.list(), await meera.list()];
    await market.ctx.db.transaction(async (db) => {
      await setPrice(db, slow, 1);
      await setPrice(market.ctx.db, quick, 2);
      expect([await priceAt(market.guest, slow), await priceAt(market.guest, quick)]).toEqual([500_00, 2]);
    });
    expect(await priceAt(market.guest, slow)).toBe(1);
  });
});
