import fc from 'fast-check';
import { DAY, dayInIndia } from '../../../contract/calendar';
import { QUOTE_LIMITS, stagesOf } from '../../../contract/commissions';
import { LIMITS } from '../../../contract/limits';
import { sumOf } from '../../../contract/money';
import { commissioning } from '../../testing/commissions';
import { marketForFile } from '../../testing/market';
import { ok } from '../../testing/person';
import { tcsSheet } from '../documents/sheets/withheld';
import { balancesOf } from '../ledger/holds';
import { verifyBooks } from '../ledger/verify';
import { settle } from '../payments/settle';

const market = marketForFile({ DEMO: 'true' });
let asha, meera, admin, work;
beforeEach(async () => {
  [asha, meera, admin] = [await market.shopper(), await market.artisan(), await market.account('admin')];
  work = commissioning(market, asha, meera);
});
afterEach(async () => expect((await verifyBooks(market.ctx)).problems).toEqual([]));

// ₹10,500 at 5% GST, 30% to begin, and ₹210 of shipping.
const [DEPOSIT, BALANCE] = [3150_00, 7560_00];

async function refundedOf(order) {
  await market.sendRefunds();
  const { refunds } = await asha.read(order);
  expect(refunds.filter(({ status }) => status !== 'processed')).toEqual([]);
  return sumOf(refunds, ({ amount }) => amount);
}

test('two stages can each be paid online, and add up to the price with its shipping', () => {
  const { leastPrice, depositPercent } = QUOTE_LIMITS;
  const quote = fc.record({
    price: fc.integer({ min: leastPrice, max: LIMITS.price }),
    shipping: fc.nat(LIMITS.price),
    depositPercent: fc.integer({ min: depositPercent.least, max: depositPercent.most }),
  });
  fc.assert(
    fc.property(quote, (quote) => {
      const { deposit, balance } = stagesOf(quote);
      expect(deposit + balance).toBe(quote.price + quote.shipping);
      expect(Math.min(deposit, balance - quote.shipping)).toBeGreaterThanOrEqual(100);
      expect(Math.abs(deposit - (quote.price * quote.depositPercent) / 100)).toBeLessThanOrEqual(50);
    }),
    { seed: 20261227 },
  );
});

test('each stage is booked when it is paid, and the two come to what a listed piece would', async () => {
  const { commission, order } = await work.at('waiting');
  expect(await market.booksOf(order)).toEqual({
    ...{
      gateway: DEPOSIT,
      artisan_payable: -2851_80,
      commission: -240_00,
      commission_gst: -43_20,
      tcs: -15_00,
    },
  });
  expect(await asha.paymentOf(order)).toEqual({ status: 'pending', paid: DEPOSIT, refunded: 0 });
  ok(await work.report(commission, true));
  expect((await asha.post('/payments/create-order', { orderId: order.id })).status).toBe(409);
  ok(await work.approve(commission));
  expect((await asha.read(order)).due).toBe(BALANCE);
  expect((await meera.move(order, 'shipped')).body.error).toMatch(/paid the balance/);
  const paid = await asha.pay(order);
  expect([paid.due, paid.parcels[0].documents.map(({ kind }) => kind)]).toEqual([0, ['invoice']]);
  const listed = await asha.buy(await meera.list({ price: 10_500_00, shippingFee: 210_00 }));
  expect(await market.booksOf(order)).toEqual(await market.booksOf(listed));
});

test.each([
  ['waiting', 'buyer', DEPOSIT, 0],
  ['making', 'buyer', 0, DEPOSIT],
  ['balance_due', 'buyer', 0, DEPOSIT],
  ['to_ship', 'buyer', BALANCE, DEPOSIT],
  ['shown', 'artisan', DEPOSIT, 0],
  ['to_ship', 'admin', DEPOSIT + BALANCE, 0],
])('cancelled at %s by the %s, %d goes back and %d is kept', async (step, by, back, kept) => {
  const { order } = await work.at(step);
  const { backIfBuyerCancels, held } = order.parcels[0].stages;
  expect(by === 'buyer' ? backIfBuyerCancels : held).toBe(back);
  ok(await { buyer: asha, artisan: meera, admin }[by].cancel(order, { expectedRefund: back }));
  expect([await refundedOf(order), (await market.booksOf(order)).gateway ?? 0]).toEqual([back, kept]);
});

test.each(['making', 'shown'])('an artisan who is late at %s keeps nothing', async (step) => {
  const { commission, order } = await work.at('making', {
    workDays: 1,
    readyBy: dayInIndia(market.clock.now(), 1),
  });
  market.clock.advance(2 * DAY);
  if (step === 'shown') ok(await work.report(commission, true));
  ok(await asha.cancel(order));
  expect([await refundedOf(order), await market.booksOf(order)]).toEqual([DEPOSIT, {}]);
});

test('a buyer whose page is out of date does not lose the deposit unawares', async () => {
  const { order } = await work.at('making');
  expect((await asha.cancel(order, { expectedRefund: DEPOSIT })).body.code).toBe('refund_changed');
  const lines = [{ lineId: order.parcels[0].lines[0].id, quantity: 1 }];
  expect((await asha.cancel(order, { lines })).body.error).toBe('A commission can only be cancelled whole');
});

test('a deposit that is kept waits a week for its payout, and an admin can still give it back', async () => {
  const { order } = await work.at('making');
  const refund = {
    orderId: order.id,
    reason: 'No work was shown',
    lines: [{ lineId: order.parcels[0].lines[0].id, quantity: 1 }],
  };
  expect((await admin.post('/payments/refund', refund)).status).toBe(409);
  ok(await asha.cancel(order));
  expect(await balancesOf(market.ctx, meera.id)).toMatchObject([{ pending: 2851_80, available: 0 }]);
  const weekOn = { ...market.ctx, clock: { now: () => new Date(market.clock.now().getTime() + 7 * DAY) } };
  expect(await balancesOf(weekOn, meera.id)).toMatchObject([{ pending: 0, available: 2851_80 }]);
  ok(await admin.post('/payments/refund', refund));
  expect([await refundedOf(order), await market.booksOf(order)]).toEqual([DEPOSIT, {}]);
});

test('a balance that crosses a cancellation goes back', async () => {
  const { order } = await work.at('balance_due');
  const proof = await asha.payAtGateway(order);
  await Promise.all([asha.cancel(order), asha.verify(proof)]);
  expect([await refundedOf(order), (await market.booksOf(order)).gateway]).toEqual([BALANCE, DEPOSIT]);
});

test('a claim is for the whole piece, and each payment gets its own part back', async () => {
  const { order } = await work.at('delivered');
  const [{ id: parcelId, lines }] = order.parcels;
  const claim = { orderId: order.id, parcelId, reason: 'damaged', photos: [await asha.photo()] };
  ok(await asha.post('/claims', { ...claim, lines: [{ lineId: lines[0].id, quantity: 1 }] }));
  const [{ id }] = (await asha.read(order)).parcels[0].claims;
  ok(await meera.put(`/claims/${id}/status`, { status: 'refunded', goods: 'written_off' }));
  expect([await refundedOf(order), await market.booksOf(order)]).toEqual([DEPOSIT + BALANCE, {}]);
  expect((await asha.read(order)).refunds.map(({ amount }) => amount)).toEqual([BALANCE, DEPOSIT]);
});

test('the TCS sheet has each stage in the month of its payment, and none that was never paid', async () => {
  market.clock.set(new Date('2026-12-31T06:30:00Z'));
  const { order } = await work.at('balance_due');
  const dropped = await work.at('making');
  market.clock.advance(DAY);
  await asha.pay(order);
  ok(await asha.cancel(dropped.order));
  const figures = async (month) =>
    (await tcsSheet(market.ctx, month))
      .split(/\r?\n/)
      .find((row) => row.includes(meera.id))
      .split(',')
      .slice(-7)
      .map(Number);
  expect(await figures('2026-12')).toEqual([6000, 0, 6000, 15, 15, 0, 30]);
  expect(await figures('2027-01')).toEqual([7200, 0, 7200, 18, 18, 0, 36]);
});

// Last, because no gateway can refund its invented payment.
test('a deposit that is paid twice never counts as a balance of the same size', async () => {
  const { commission, order } = await work.at('balance_due', {
    price: 1000_00,
    shipping: 0,
    depositPercent: 50,
  });
  await settle(market.ctx, order.id, { paymentId: 'pay_again', amount: 500_00 });
  expect((await work.read(commission)).step).toBe('balance_due');
  expect((await asha.read(order)).refunds).toMatchObject([{ amount: 500_00, parcelId: null }]);
});
