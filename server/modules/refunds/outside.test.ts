import { ok } from '../../testing/person';
import { razorpayMarketForFile } from '../../testing/razorpayMarket';
import { takeDispute } from '../payments/chargebacks';

const OPERATOR = { email: 'operator@example.test' };
const { market, gateway, deliver, payAtRazorpay } = razorpayMarketForFile({ OPERATOR_EMAIL: OPERATOR.email });

let asha, meera, admin, order;
beforeAll(async () => {
  [asha, meera, admin] = [await market.shopper(), await market.artisan(), await market.account('admin')];
});
beforeEach(async () => (order = await asha.order([await meera.list()])));

const status = async () => (await asha.read(order)).status;
const toOperator = async () =>
  (await market.mailTo(OPERATOR)).map(({ subject }) => subject).filter((text) => text.includes(order.number));
const listed = async (list) =>
  ok(await admin.get(`/admin/${list}`)).items.filter(({ number }) => number === order.number);
const amountsAt = (paymentId) =>
  gateway.refunds.filter(({ payment_id }) => payment_id === paymentId).map(({ amount }) => amount);
const shown = async () => (await asha.read(order)).refunds.map(({ amount, status }) => [amount, status]);

describe('a refund made in Razorpay’s dashboard', () => {
  const FEES = { gateway_fees: 10_00, gateway_fees_gst: 1_80 };

  test.each([
    [200_00, [200_00, 300_00]],
    [500_00, [500_00]],
  ])('of %i paise is booked once, even before its payment, and is not sent again', async (amount, made) => {
    const { paymentId } = await payAtRazorpay(asha, order);
    gateway.endRefund(gateway.refundInDashboard(paymentId, amount), 'processed');
    await deliver([...gateway.events, ...gateway.events.splice(0)].reverse());

    expect(await toOperator()).toEqual([`Order ${order.number} was refunded outside the market`]);
    expect(await market.booksOf(order)).toMatchObject({ gateway: 488_20 - amount, outside_refunds: amount });
    expect([await shown(), (await asha.paymentOf(order)).refunded]).toEqual([
      [[amount, 'processed']],
      amount,
    ]);

    ok(await asha.cancel(order));
    await market.sendRefunds();
    gateway.endRefund(gateway.refunds.at(-1), 'processed');
    await deliver();

    expect([amountsAt(paymentId), await shown()]).toEqual([made, [[500_00, 'processed']]]);
    expect(await asha.paymentOf(order)).toEqual({ status: 'refunded', paid: 500_00, refunded: 500_00 });
    expect(await market.booksOf(order)).toEqual({ gateway: -11_80, ...FEES });
  });

  test('comes off a refund that has failed, and completes it', async () => {
    const proof = await payAtRazorpay(asha, order);
    ok(await asha.verify(proof));
    ok(await asha.cancel(order));
    gateway.refundInDashboard(proof.paymentId, 200_00);
    await market.sendRefunds();
    await deliver();
    expect(await listed('refunds')).toMatchObject([{ status: 'failed', amount: 300_00 }]);

    gateway.refundInDashboard(proof.paymentId, 300_00);
    await deliver();

    expect([await listed('refunds'), await shown()]).toEqual([[], [[500_00, 'processed']]]);
    expect(await market.booksOf(order)).toEqual({ gateway: -11_80, ...FEES });
  });

  test.each(['slice', 'toReversed'])(
    'that fails covers nothing, in any order of news: %s',
    async (ordered) => {
      const { paymentId } = await payAtRazorpay(asha, order);
      gateway.endRefund(gateway.refundInDashboard(paymentId, 200_00), 'failed');
      await deliver(gateway.events[ordered]());
      expect([await shown(), (await market.booksOf(order)).gateway]).toEqual([[], 488_20]);

      ok(await asha.cancel(order));
      await market.sendRefunds();
      expect(amountsAt(paymentId)).toEqual([200_00, 500_00]);
    },
  );

  test('that fails after it covered one stays in the books as owed, until it is made again', async () => {
    const { paymentId } = await payAtRazorpay(asha, order);
    const made = gateway.refundInDashboard(paymentId, 500_00);
    await deliver();
    ok(await asha.cancel(order));
    await market.sendRefunds();
    gateway.endRefund(made, 'failed');
    await deliver();
    expect(await market.booksOf(order)).toEqual({ gateway: 488_20, outside_refunds: -500_00, ...FEES });
    expect((await market.mailTo(OPERATOR)).at(-1).text).toContain('₹500 as refunded that the buyer has not');

    gateway.refundInDashboard(paymentId, 500_00);
    await deliver();
    expect(await market.booksOf(order)).toEqual({ gateway: -11_80, ...FEES });
  });

  test('is not booked if its payment was never captured', async () => {
    const { paymentId } = await payAtRazorpay(asha, order, 'authorized');
    gateway.refundInDashboard(paymentId, 500_00);
    await deliver();
    expect([await status(), await market.booksOf(order)]).toEqual(['pending_payment', {}]);
  });
});

describe('a refund that is queued when its payment is disputed', () => {
  let paymentId;
  const dispute = (status, amount = 500_00) =>
    takeDispute(market.ctx, { id: `disp_${order.id}`, paymentId, amount, status });
  beforeEach(async () => {
    const proof = await payAtRazorpay(asha, order);
    paymentId = proof.paymentId;
    ok(await asha.verify(proof));
    ok(await asha.cancel(order));
  });

  test.each([
    ['won', 500_00, [500_00]],
    ['lost', 200_00, [300_00]],
    ['lost', 500_00, []],
  ])('waits, and once that is %s (%i) sends what the bank has not', async (end, amount, sent) => {
    await dispute('open', amount);
    await market.sendRefunds();
    expect([amountsAt(paymentId), await listed('refunds')]).toMatchObject([[], [{ caution: 'disputed' }]]);

    await dispute(end, amount);
    await market.sendRefunds();
    expect([amountsAt(paymentId), await listed('refunds')]).toEqual([sent, []]);
  });

  test.each([
    [200_00, [300_00], 'pending'],
    [500_00, [], 'processed'],
  ])('is reduced by a loss of %i that comes before its turn', async (amount, sent, status) => {
    await dispute('lost', amount);
    await market.sendRefunds();
    expect([amountsAt(paymentId), await shown()]).toEqual([sent, [[500_00, status]]]);
  });

  test('is not held, and so not sent twice, if the gateway made it and the answer was lost', async () => {
    gateway.spoil('POST /payments/:id/refund', { drop: true });
    await market.sendRefunds();
    await dispute('open');
    await market.hurryJobs();
    await market.sendRefunds();
    expect((await asha.read(order)).refunds).toMatchObject([
      { status: 'pending', reference: gateway.refunds.at(-1).id },
    ]);

    await dispute('won');
    await market.sendRefunds();
    expect(amountsAt(paymentId)).toEqual([500_00]);
  });
});
