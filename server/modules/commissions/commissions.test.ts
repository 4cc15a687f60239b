import { DAY, dayInIndia } from '../../../contract/calendar';
import { commissioning } from '../../testing/commissions';
import { marketForFile } from '../../testing/market';
import { ok, person } from '../../testing/person';
import { openSession } from '../accounts/sessions';
import { runCommissionClocks } from './clocks';

const market = marketForFile({ DEMO: 'true' });
let asha, meera, work;
beforeEach(async () => {
  [asha, meera] = [await market.shopper(), await market.artisan()];
  work = commissioning(market, asha, meera);
});

const inDays = (days) => dayInIndia(market.clock.now(), days);
const refusal = ({ status, body }) => [status, body.code];
async function wait(days) {
  market.clock.advance(days * DAY);
  await runCommissionClocks(market.ctx);
  for (const who of [asha, meera])
    Object.assign(who, person(market.app, who, await openSession(market.ctx, who.id)));
}
const eventsIn = async ({ conversationId }) =>
  ok(await asha.get(`/conversations/${conversationId}/messages`)).items.flatMap(
    ({ event }) => event?.kind ?? [],
  );

test('a commission goes from its quote to its provenance page, which does not name the buyer', async () => {
  const { commission, order } = await work.at('delivered');
  expect((await eventsIn(commission)).sort()).toEqual(
    ['quoted', 'accepted', 'paid', 'progress', 'ready', 'approved', 'balancePaid', 'shipped'].sort(),
  );
  expect(order.parcels[0].history.map(({ status }) => status)).toEqual([
    ...['pending_payment', 'confirmed', 'in_making', 'shipped', 'delivered'],
  ]);
  expect(order.parcels[0].claimable).not.toContain('changed_mind');
  const { items } = ok(await asha.get(`/orders/${order.id}/pieces`));
  expect(items).toHaveLength(1);
  const { record } = ok(await market.guest.get(`/pieces/${items[0].serial}`)).piece;
  expect(record).toMatchObject({ title: 'A commissioned piece', materials: ['Quartz'], image: null });
  expect(JSON.stringify(record)).not.toContain('Tara');
});

test('a quote states its stages, and refuses a day that the workbench cannot keep', async () => {
  expect(ok(await meera.get('/commissions/earliest?workDays=5')).readyBy).toBe(inDays(5));
  expect(Object.keys((await work.quote({ readyBy: inDays(4) })).body.fields)).toEqual(['readyBy']);
  expect(Object.keys((await work.quote({ hsn: '9999' })).body.fields)).toEqual(['gstRate']);
  expect(ok(await work.quote({ price: 999_99, depositPercent: 33 })).commission).toMatchObject({
    ...{ step: 'quoted', deposit: 330_00, balance: 879_99, validUntil: inDays(7) },
  });
});

test('each stage is taxed at the rate of the whole piece', async () => {
  const { order } = await work.at('deposit_due', { hsn: '6204', price: 4000_00, depositPercent: 50 });
  expect(order.parcels[0].lines.map(({ total, tax }) => [total, tax.rate])).toEqual([
    [2000_00, 18],
    [2000_00, 18],
  ]);
});

test('pressing Accept twice makes one order, and one that expires leaves the quote open', async () => {
  const { commission } = await work.at('quoted');
  const [first, second] = (await Promise.all([work.accept(commission), work.accept(commission)])).map(ok);
  expect(second.order.id).toBe(first.order.id);
  expect(ok(await meera.get('/commissions/earliest?workDays=1')).readyBy).toBe(inDays(6));
  await market.letOrdersExpire();
  expect([(await asha.cart()).items, (await work.read(commission)).step]).toEqual([[], 'quoted']);
  expect(ok(await meera.get('/commissions/earliest?workDays=1')).readyBy).toBe(inDays(1));
  expect(ok(await work.accept(commission)).order.id).not.toBe(first.order.id);
});

test('of two quotes that need the same days, one is accepted', async () => {
  const rival = commissioning(market, await market.shopper(), meera);
  const quotes = [];
  for (const one of [work, rival]) quotes.push((await one.at('quoted', { readyBy: inDays(5) })).commission);
  const answers = await Promise.all([work.accept(quotes[0]), rival.accept(quotes[1])]);
  expect(answers.map(refusal).sort()).toEqual([
    [201, undefined],
    [409, 'date_changed'],
  ]);
});

test('a quote that was withdrawn, declined or left too long cannot be accepted', async () => {
  const [a, b, c] = [await work.at('quoted'), await work.at('quoted'), await work.at('quoted')].map(
    (one) => one.commission,
  );
  ok(await meera.post(`/commissions/${a.id}/withdraw`));
  ok(await asha.post(`/commissions/${b.id}/decline`));
  await wait(8);
  const errors = [];
  for (const commission of [a, b, c]) errors.push((await work.accept(commission)).body.error);
  expect(errors).toEqual([
    'The artisan has withdrawn this quote',
    'This quote was declined',
    'This quote has run out',
  ]);
});

test('only its two people act, each in their part, and staff read it once it is an order', async () => {
  const [stranger, support] = [await market.artisan(), await market.account('support')];
  const quoted = (await work.at('quoted')).commission;
  const { commission } = await work.at('shown');
  const statuses = async (...answers) => (await Promise.all(answers)).map(({ status }) => status);
  expect(
    await statuses(stranger.get(`/commissions/${commission.id}`), support.get(`/commissions/${quoted.id}`)),
  ).toEqual([404, 404]);
  expect(ok(await support.get(`/commissions/${commission.id}`)).commission.photos).toHaveLength(1);
  expect(
    await statuses(
      meera.post(`/commissions/${commission.id}/approve`),
      support.post(`/commissions/${commission.id}/approve`),
      meera.post(`/commissions/${quoted.id}/accept`, { addressId: asha.addressId }),
    ),
  ).toEqual([403, 403, 403]);
});

test('a block stops new quotes, and not a commission that is under way', async () => {
  const { commission } = await work.at('making');
  const open = (await work.at('quoted')).commission;
  ok(await asha.put(`/conversations/${commission.conversationId}/block`));
  expect([refusal(await work.quote()), refusal(await work.accept(open))]).toEqual(
    Array(2).fill([403, 'blocked']),
  );
  expect(ok(await work.report(commission, true)).commission.step).toBe('shown');
});

test('changes are counted, and give the artisan time', async () => {
  const { commission } = await work.at('shown', { changes: 1, readyBy: inDays(5) });
  expect(ok(await work.askForChange(commission)).commission).toMatchObject({
    ...{ step: 'making', changesLeft: 0, readyBy: inDays(7), lapsesAt: null },
  });
  expect(refusal(await work.approve(commission))).toEqual([409, 'bad_transition']);
  ok(await work.report(commission, true));
  expect(refusal(await work.askForChange(commission))).toEqual([409, 'limit_reached']);
});

test('a buyer who never answers is reminded, and then loses the deposit; the wait is not the artisan’s delay', async () => {
  const { commission, order } = await work.at('shown', { readyBy: inDays(5) });
  await wait(7);
  expect((await market.mailTo(asha)).filter(({ subject }) => subject.includes('waits for you'))).toHaveLength(
    2,
  );
  expect(ok(await meera.get('/orders/artisan/my-orders?work=late')).total).toBe(0);
  await wait(6);
  expect((await work.read(commission)).step).toBe('shown');
  await wait(1);
  expect((await asha.read(order)).parcels[0].stages).toMatchObject({ step: 'undone', held: 3150_00 });
});

test('a balance that nobody reported is found before the commission lapses', async () => {
  const { commission, order } = await work.at('balance_due');
  await wait(7);
  await asha.payAtGateway(order);
  await wait(7);
  expect((await work.read(commission)).step).toBe('to_ship');
});

test('a buyer who is late with the balance gives the artisan their days to ship', async () => {
  const { commission, order } = await work.at('balance_due', { readyBy: inDays(5) });
  await wait(6);
  await asha.pay(order);
  expect((await work.read(commission)).readyBy).toBe(inDays(2));
});

test('a commission is in its buyer’s export, and its words go with their account', async () => {
  const { order } = await work.at('making', { description: 'For my sister in Almora.' });
  expect(ok(await asha.get('/account/data')).commissions).toMatchObject([
    { description: 'For my sister in Almora.' },
  ]);
  ok(await asha.cancel(order));
  ok(await asha.delete('/firebase-auth/account'));
  expect(await market.tablesWith('Almora')).toEqual([]);
  expect((await meera.read(order)).parcels[0].stages).toMatchObject({ commission: null, held: 3150_00 });
});
