import { saleForEachTest } from '../../testing/aftercare';
import { BANK } from '../../testing/applicant';
import { marketForFile, PASSWORD } from '../../testing/market';
import { ok } from '../../testing/person';
import { changeShop } from '../artisans/shops';

const market = marketForFile();
const its = saleForEachTest(market);
const { ordered, delivered, units, earnings, wait } = its;

/** ₹1,150, less ₹80 commission, ₹14.40 GST on it and ₹5.48 TCS. */
const NET = 1050_12;

const batch = () => its.admin.post('/admin/batches', { artisanIds: [its.meera.id] });
const payOut = async () => ok(await batch()).batch.payouts[0];
const record = ({ id }, outcome, body) => its.admin.post(`/admin/payouts/${id}/${outcome}`, body);
const askRefund = (order, who = its.meera) =>
  who.post('/payments/refund', { orderId: order.id, lines: units(order, 1), reason: 'Chipped' });
const balanceOf = async (name) =>
  ok(await its.admin.get('/admin/ledger/balances')).balances.find(({ account }) => account === name).amount;

describe('a payout', () => {
  test('earnings are pending until the return window closes, and an order shows its way to the payout', async () => {
    await delivered();
    await ordered();
    await wait(6.9);
    expect(await earnings()).toMatchObject({ pending: 2 * NET, available: 0 });
    expect((await batch()).body.code).toBe('nothing_due');
    await wait(0.1);

    const bank = await balanceOf('bank');
    const { id, payouts } = ok(await batch()).batch;
    const file = String((await its.admin.post(`/admin/batches/${id}/file`)).body);
    expect(file).toContain(
      `"Asha Menon","123456789012","SBIN0001234",1050.12,"Karigar ${payouts[0].number}"`,
    );
    ok(await record(payouts[0], 'paid', { reference: 'UTR1' }));

    expect(await earnings()).toMatchObject({ pending: NET, available: 0, paidOut: NET });
    expect(await balanceOf('bank')).toBe(bank - NET);
    expect(ok(await its.meera.get('/seller/earnings')).items).toMatchObject([
      { standing: 'pending', payout: null },
      {
        price: 1050_00,
        shipping: 100_00,
        commission: 94_40,
        withheld: 5_48,
        net: NET,
        payout: payouts[0].number,
      },
    ]);
    expect((await its.admin.post(`/admin/batches/${id}/file`)).status).toBe(404);
    expect(await its.subjectsFor(its.meera)).toContainEqual(expect.stringMatching(/₹1,050.12 has been sent/));
  });

  test.each([{ status: 'suspended' }, { bank: { ...BANK, accountNumber: '999988887777' } }])(
    'its file is refused once the shop has changed: %j',
    async (change) => {
      await delivered();
      await wait(7);
      const { id, payouts } = ok(await batch()).batch;
      await changeShop(market.ctx, its.meera.id, change);
      const { status, body } = await its.admin.post(`/admin/batches/${id}/file`);
      expect([status, body.error]).toEqual([409, expect.stringContaining(payouts[0].number)]);
    },
  );

  test('five batches at once pay a balance once', async () => {
    await delivered();
    await wait(7);
    const answers = await Promise.all(Array.from({ length: 5 }, batch));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409, 409, 409, 409]);
  });

  test('one that bounces is owed again, and is recorded once', async () => {
    await delivered();
    await wait(7);
    const [payout, bank] = [await payOut(), await balanceOf('bank')];
    ok(await record(payout, 'paid', { reference: 'UTR2' }));
    ok(await record(payout, 'returned', { reason: 'Account closed' }));
    expect((await record(payout, 'returned', { reason: 'Again' })).status).toBe(409);
    expect([await balanceOf('bank'), (await earnings()).available]).toEqual([bank, NET]);
    expect(ok(await its.meera.get('/seller/payouts')).items).toMatchObject([
      { status: 'bounced', account: '••••9012' },
    ]);
    expect((await its.subjectsFor(its.meera)).slice(-3)).toEqual(
      ['is being prepared', 'has been sent', 'came back'].map((news) => expect.stringContaining(news)),
    );
  });

  test('an artisan refunds what was paid out only from available earnings, and spends them once', async () => {
    const paidOut = [await delivered(), await delivered()];
    await wait(7);
    await payOut();
    await delivered();
    expect((await askRefund(paidOut[0])).body.error).toContain('₹950.60 short of this refund');
    expect((await its.asha.read(paidOut[0])).refunds).toEqual([]);

    await wait(7);
    const answers = await Promise.all(paidOut.map((order) => askRefund(order)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
    expect((await earnings()).available).toBe(NET - 950_60);
  });

  test('an admin’s refund after it, and the commission on cash, are debts against the next one', async () => {
    const first = await delivered();
    await wait(7);
    await payOut();
    ok(await askRefund(first, its.admin));
    await delivered({ paymentMethod: 'cod' });
    const debt = 950_60 + 94_40;
    expect((await earnings()).available).toBe(-debt);
    await delivered();
    await wait(7);
    expect((await payOut()).amount).toBe(NET - debt);
  });

  test.each([
    ['in place of another', BANK],
    ['for a shop that has earned without one', null],
  ])('a new bank account %s needs a fresh sign-in, is announced, and waits two days', async (_when, bank) => {
    await changeShop(market.ctx, its.meera.id, { bank });
    await delivered();
    await wait(7);
    const other = { ...BANK, accountNumber: '999988887777' };
    expect((await its.meera.put('/seller/bank', other)).body.code).toBe('sign_in_again');
    const { token } = ok(
      await market.guest.post('/auth/signin', { email: its.meera.email, password: PASSWORD }),
    );
    ok(await market.bearerOf(token).put('/seller/bank', other));
    expect((await its.subjectsFor(its.meera)).at(-1)).toBe('Your bank account was changed');
    expect((await batch()).status).toBe(409);
    await wait(2);
    expect((await payOut()).account).toBe('••••7777');
  });
});

describe('cash on delivery', () => {
  test('checkout names the parcel that is over the ceiling', async () => {
    ok(await its.meera.put('/artisans/profile', { name: 'Dear Pots' }));
    ok(await its.asha.add(await its.meera.list({ price: 49_901_00 })));
    expect((await its.asha.checkOut({ paymentMethod: 'cod' })).body.error).toMatch(
      /Dear Pots comes to ₹50,001, and cash is taken up to ₹50,000/,
    );
  });

  test('refusing two orders at the door restocks them, and pauses cash for that buyer', async () => {
    for (const refused of [true, false, true]) {
      const shipped = await ordered({ paymentMethod: 'cod', through: ['shipped'] });
      const { order } = ok(await its.meera.move(shipped, 'returned_to_sender', { refused }));
      expect(order.parcels[0].isRefused).toBe(refused);
    }
    expect([await its.meera.stockOf(its.vase), (await earnings()).balance]).toEqual([10, 0]);
    ok(await its.asha.add(its.vase));
    expect((await its.asha.checkOut({ paymentMethod: 'cod' })).body.error).toMatch(/refused at the door/);
    ok(await its.asha.checkOut());
  });

  test('its commission can be recorded as paid, once', async () => {
    await delivered({ paymentMethod: 'cod' });
    const entry = {
      kind: 'dues_paid',
      artisanId: its.meera.id,
      amount: 94_40,
      reason: 'By UPI',
      reference: 'upi 77',
    };
    ok(await its.admin.post('/admin/ledger', entry));
    expect((await its.admin.post('/admin/ledger', { ...entry, reference: 'UPI77' })).body.code).toBe(
      'already_entered',
    );
    expect(await earnings()).toMatchObject({ adjusted: 94_40, balance: 0 });
    expect(ok(await its.meera.get('/seller/adjustments')).items).toMatchObject([{ note: 'By UPI' }]);
    expect((await market.mailTo(its.meera)).at(-1).subject).toBe('We have received the ₹94.40 that you paid');
  });
});
