import { DAY } from '../../../contract/calendar';
import { marketForFile } from '../../testing/market';
import { ok } from '../../testing/person';
import { issueCommissionInvoices } from '../documents/commission';
import { invoicedMonths } from '../documents/tables';
import { addTries } from '../throttles/throttles';
import { takeTurn } from '../turns/turns';

const days = (count) => ({ aheadSeconds: (count * DAY) / 1000 });

describe('a demo', () => {
  const market = marketForFile();
  const move = async (count) => ok(await (await market.account('admin')).put('/demo/clock', days(count)));
  afterEach(() => move(0));

  test('runs on from where its clock is put', async () => {
    const start = market.clock.now().getTime();
    expect(await move(2)).toEqual({ now: new Date(start + 2 * DAY).toISOString(), ...days(2) });
    market.clock.advance(1000);
    expect(ok(await market.guest.get('/demo/clock')).now).toBe(
      new Date(start + 2 * DAY + 1000).toISOString(),
    );
  });

  test('has done what fell due by the time it answers, and going back undoes none of it', async () => {
    const [meera, asha] = [await market.artisan(), await market.shopper()];
    const shipped = await asha.buy(await meera.list());
    ok(await meera.move(shipped, 'shipped', { carrier: 'DTDC', trackingNumber: 'D1' }));
    const unpaid = await asha.order([await meera.list()]);
    const statuses = async () => [(await asha.read(unpaid)).status, (await asha.read(shipped)).status];

    await move(1);
    expect(await statuses()).toEqual(['cancelled', 'shipped']);
    await move(11);
    await move(14);
    expect(await statuses()).toEqual(['cancelled', 'delivered']);
    await move(0);
    expect(await statuses()).toEqual(['cancelled', 'delivered']);
  });

  test('ends a session after 30 of its days', async () => {
    const asha = await market.shopper();
    await move(29);
    expect((await asha.get('/cart')).status).toBe(200);
    await move(30);
    expect((await asha.get('/cart')).status).toBe(401);
  });

  test('leaves no turn or limit waiting for a day that it has come back from', async () => {
    const { ctx } = market;
    const tryOnce = () => addTries(ctx, 'asha', { tries: 1, resetsAt: new Date(+ctx.clock.now() + 60_000) });
    await move(8);
    await takeTurn(ctx, 'sweep', 1000);
    await tryOnce();

    await move(0);
    await takeTurn(ctx, 'sweep', 1000);
    market.clock.advance(1000);
    expect(await takeTurn(ctx, 'sweep', 1000)).toBe(true);
    expect((await tryOnce()).tries).toBe(1);
  });

  test('closes no month that has not really ended', async () => {
    const registration = { gstin: '08ABCPE1234F1ZB', name: 'Karigar', address: '1 Road', state: 'Rajasthan' };
    ok(await (await market.account('admin')).put('/admin/settings', { registration }));
    await move(10);
    await issueCommissionInvoices(market.ctx);
    expect(await market.ctx.db.select().from(invoicedMonths)).toEqual([{ month: '2026-11' }]);
  });

  test.each([-1, 367])('refuses to be %i days ahead', async (count) => {
    const { status, body } = await (await market.account('admin')).put('/demo/clock', days(count));
    expect([status, Object.keys(body.fields)]).toEqual([400, ['aheadSeconds']]);
  });
});

describe('a real market', () => {
  const market = marketForFile({ DEMO: 'false' });

  test('has no clock to read or move, even for its admin', async () => {
    const admin = await market.account('admin');
    const answers = [await admin.get('/demo/clock'), await admin.put('/demo/clock', days(1))];
    expect(answers.map(({ body }) => body.code)).toEqual(['no_such_route', 'no_such_route']);
    expect(market.ctx.clock.now()).toEqual(market.clock.now());
  });
});
