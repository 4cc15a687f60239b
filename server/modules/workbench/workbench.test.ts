import { DAY } from '../../../contract/calendar';
import { marketForFile } from '../../testing/market';
import { ok } from '../../testing/person';
import { slots } from './tables';
import { watchPromises } from './warnings';

const market = marketForFile();
const CASH = { paymentMethod: 'cod' };
let meera, asha, ravi, tile;

// A Friday. A parcel arrives 3 to 7 days after it leaves.
beforeEach(async () => {
  market.clock.set('2026-12-25T06:30:00Z');
  [meera, asha, ravi] = [await market.artisan(), await market.shopper(), await market.shopper()];
  tile = await meera.list({ title: 'Tile', leadDays: 3, batchSize: 4 });
});

const shown = async (quantity = 1, piece = tile) =>
  ok(await market.guest.get(`/products/${piece.id}/delivery?quantity=${quantity}`)).delivery.to;
const promised = (order) => order.parcels[0].delivery.to;
const queue = async () => ok(await meera.get('/seller/queue')).items;
const plan = (changes) => meera.put('/seller/workbench', changes);
const subjects = async (reader, about) =>
  (await market.mailTo(reader)).map(({ subject }) => subject).filter((subject) => about.test(subject));

describe('a date', () => {
  test('skips rest days and days off, and is the same on the card, the page, the cart and the order', async () => {
    ok(await plan({ weekdays: [1, 2, 3, 4, 5, 6], daysOff: ['2026-12-29'] }));
    const delivery = { from: '2027-01-02', to: '2027-01-06' };
    expect(ok(await asha.get(`/products?artisan=${meera.id}`)).items[0].delivery).toEqual(delivery);
    expect(ok(await asha.get(`/products/${tile.id}`)).product.delivery).toEqual(delivery);
    expect(ok(await asha.add(tile)).cart.parcels[0].delivery).toEqual(delivery);
    expect(ok(await asha.checkOut()).order.parcels[0].delivery).toEqual(delivery);
    // Two days to dispatch end on the Sunday, and the queue does not hold up what is on the shelf.
    expect(await shown(1, await meera.list())).toBe('2027-01-04');
  });

  test('counts whole batches, which lines with different notes share', async () => {
    expect([await shown(4), await shown(5)]).toEqual(['2027-01-04', '2027-01-07']);
    for (const note of ['Asha', 'Ravi']) ok(await asha.add(tile, { note, quantity: 2 }));
    expect(promised(ok(await asha.checkOut()).order)).toBe('2027-01-04');
    expect((await asha.add(tile, { quantity: 1000 })).body.error).toMatch(/750 days of making/);
  });

  test('waits for earlier orders, unless the workshop has a place beside them', async () => {
    await asha.order([tile]);
    expect(await shown()).toBe('2027-01-07');
    ok(await plan({ places: 2 }));
    expect(promised(await ravi.order([tile]))).toBe('2027-01-04');
    expect(await shown()).toBe('2027-01-07');
  });
});

describe('a slot', () => {
  test.each([
    ['cancelling', (order) => asha.cancel(order)],
    ['expiry', () => market.letOrdersExpire()],
    ['shipping early', async (order) => meera.move(await asha.pay(order), 'shipped')],
  ])('is freed by %s, and nobody else’s date moves', async (_way, end) => {
    const first = await asha.order([tile]);
    const second = await ravi.order([tile], CASH);
    expect(await shown()).toBe('2027-01-10');
    await end(first);
    expect(await shown()).toBe('2027-01-04');
    expect(await queue()).toMatchObject([{ number: second.number, leavesOn: '2026-12-31', daysLeft: 3 }]);
  });

  test('is freed when a whole batch is cancelled or refunded', async () => {
    ok(await asha.add(tile, { quantity: 9 }));
    const order = await asha.buy();
    const lines = (quantity) => [{ lineId: order.parcels[0].lines[0].id, quantity }];
    const daysLeft = async () => (await queue())[0].daysLeft;
    ok(await asha.cancel(order, { lines: lines(1) }));
    expect(await daysLeft()).toBe(6);
    ok(await asha.cancel(order, { lines: lines(3) }));
    expect(await daysLeft()).toBe(6);
    ok(await meera.post('/payments/refund', { orderId: order.id, lines: lines(1), reason: 'One fewer' }));
    expect(await daysLeft()).toBe(3);
  });

  test('cannot be written twice', async () => {
    const lineId = (await asha.order([tile])).parcels[0].lines[0].id;
    const again = market.ctx.db
      .insert(slots)
      .values({ artisanId: meera.id, day: '2026-12-26', place: 0, lineId });
    await expect(again).rejects.toMatchObject({ cause: { code: '23505' } });
  });

  test.each([
    ['not_in_time', () => ({ neededBy: '2027-01-06' })],
    ['date_changed', () => ({ expectedDelivery: [{ artisanId: meera.id, to: '2027-01-04' }] })],
  ])(
    'that is the last before a date goes to one of six buyers, and the rest hear %s',
    async (code, terms) => {
      const buyers = [asha, ravi, ...(await Promise.all([1, 2, 3, 4].map(() => market.shopper())))];
      // Different pieces, so that no lock on stock makes them take turns.
      for (const buyer of buyers) ok(await buyer.add(await meera.list({ leadDays: 3 })));
      const results = await Promise.all(buyers.map((buyer) => buyer.checkOut(terms())));
      expect(results.map(({ body }) => body.code ?? promised(body.order)).sort()).toEqual([
        '2027-01-04',
        ...Array(5).fill(code),
      ]);
      expect(await queue()).toHaveLength(1);
      const loser = results.findIndex(({ status }) => status === 409);
      expect(results[loser].body.error).toContain('7 January 2027');
      expect((await buyers[loser].cart()).itemCount).toBe(1);
    },
  );

  test('goes to each of several buyers in turn, whichever shop their carts begin with', async () => {
    const stole = await (await market.artisan()).list({ leadDays: 3 });
    const jar = await meera.list({ leadDays: 3 });
    for (const piece of [tile, stole]) ok(await asha.add(piece));
    for (const piece of [stole, jar]) ok(await ravi.add(piece));
    const placed = await Promise.all([asha, ravi].map((buyer) => buyer.checkOut(CASH)));
    const dates = placed.flatMap((result) => ok(result).order.parcels.map(({ delivery }) => delivery.to));
    expect(dates.sort()).toEqual(['2027-01-04', '2027-01-04', '2027-01-07', '2027-01-07']);
  });
});

describe('a promise', () => {
  test('is broken by days off only once the artisan accepts it, and then everyone is told', async () => {
    const order = await asha.order([tile], { ...CASH, neededBy: '2027-01-05' });
    const daysOff = ['2026-12-27', '2026-12-28'];
    expect((await plan({ daysOff })).body).toMatchObject({
      code: 'breaks_promises',
      error: expect.stringContaining(`${order.number} would leave on 30 December 2026, not 28 December 2026`),
    });
    expect(await queue()).toMatchObject([{ outlook: 'on_time', leavesOn: '2026-12-28' }]);

    expect(ok(await plan({ daysOff, acceptDelays: true })).workbench.outlooks.at_risk).toBe(1);
    await watchPromises(market.ctx);
    expect(await subjects(meera, /promised/)).toEqual(['A promised date is at risk']);
    expect(await subjects(asha, /delayed/)).toHaveLength(1);
    expect((await market.mailTo(asha)).at(-1).text).toMatch(/expect it by 6 January.*after 5 January/s);
    expect((await asha.read(order)).parcels[0]).toMatchObject({
      ...{ delivery: { to: '2027-01-04' }, delayedTo: { to: '2027-01-06' }, neededBy: '2027-01-05' },
    });
    const stuck = ok(await (await market.account('support')).get('/admin/parcels?limit=100')).items;
    expect(stuck.find(({ number }) => number === order.number).trouble).toBe('at_risk');

    ok(await plan({ daysOff: [] }));
    expect((await asha.read(order)).parcels[0].delayedTo).toBeNull();
  });

  test('brings one reminder the day before, and one letter when it is missed', async () => {
    await asha.order([tile], CASH);
    const outlooks = [];
    for (let day = 0; day < 5; day++) {
      market.clock.advance(DAY);
      await Promise.all([watchPromises(market.ctx), watchPromises(market.ctx)]);
      outlooks.push((await queue())[0].outlook);
    }
    expect(outlooks).toEqual(['on_time', 'due', 'due', 'missed', 'missed']);
    expect(await subjects(meera, /promised/)).toEqual([
      'A promised date is near',
      'A promised date has been missed',
    ]);
    expect(await subjects(asha, /delayed/)).toHaveLength(1);
  });

  test('moves, with those behind it, when the work takes longer or less', async () => {
    const first = await asha.order([tile], CASH);
    await ravi.order([tile], CASH);
    const give = (body) => meera.put(`/seller/queue/${first.parcels[0].id}`, body);
    const leaving = async () => (await queue()).map(({ leavesOn }) => leavesOn);
    expect((await give({ daysLeft: 5 })).body.error).toMatch(/2 orders late/);
    ok(await give({ daysLeft: 5, acceptDelays: true }));
    expect(await leaving()).toEqual(['2026-12-30', '2027-01-02']);
    ok(await give({ daysLeft: 0 }));
    expect(await leaving()).toEqual(['2026-12-25', '2026-12-28']);
    ok(await meera.move(first, 'shipped'));
    expect((await give({ daysLeft: 1 })).body.code).toBe('bad_transition');
  });
});

test('a calendar or a filter that makes no sense is refused, by its field', async () => {
  for (const changes of [{ weekdays: [] }, { places: 0 }, { daysOff: ['2031-01-01'] }])
    expect(Object.keys((await plan(changes)).body.fields)).toEqual(Object.keys(changes));
  expect((await plan({ daysOff: ['2027-02-30'] })).status).toBe(400);
  for (const day of ['soon', '2031-01-01'])
    expect((await asha.get(`/products?arrivesBy=${day}`)).body.fields).toHaveProperty('arrivesBy');
});

test('“arrives by” leaves out what is sold out or too slow, from the counts too', async () => {
  await meera.list({ title: 'Vase' });
  await meera.list({ stock: 0 });
  const found = async (day) =>
    ok(await asha.get(`/products?artisan=${meera.id}&arrivesBy=${day}&facets=true`));
  expect(await found('2027-01-04')).toMatchObject({ total: 2, facets: { category: [{ count: 2 }] } });
  await asha.order([tile]);
  expect(await found('2027-01-04')).toMatchObject({ items: [{ title: 'Vase' }], facets: { inStock: 1 } });
  expect((await found('2026-12-01')).total).toBe(0);
});
