import fc from 'fast-check';
import { DAY } from '../../../contract/calendar';
import { sumOf } from '../../../contract/money';
import { marketForFile } from '../../testing/market';
import { ok } from '../../testing/person';
import { verifyBooks } from '../ledger/verify';

const market = marketForFile();
const ask = ({ id }, query = {}) => market.guest.get(`/products/${id}/share?${new URLSearchParams(query)}`);
const shareOf = async (piece, query) => ok(await ask(piece, query)).share;
const totals = async () => ok(await market.guest.get('/market/share')).share;
const gstIn = ({ tax }) => tax.cgst + tax.sgst + tax.igst;

describe('the market’s totals', () => {
  const NOTHING = { price: 0, artisan: 0, marketplace: 0, tax: 0, coupons: 0, workshops: 0 };

  test('hold nothing that is unpaid or was refunded whole', async () => {
    const [asha, meera] = [await market.shopper(), await market.artisan({ shippingFee: 99_99 })];
    const vase = await meera.list({ price: 333_33 });
    expect(await totals()).toEqual(NOTHING);
    await asha.order([vase], { paymentMethod: 'cod' });
    ok(await asha.cancel(await asha.buy(vase, vase)));
    await asha.order([vase]);
    expect(await totals()).toEqual(NOTHING);
  });

  test('count cash, shipping, the market’s coupon and a refund in a later year', async () => {
    const admin = await market.account('admin');
    const asha = await market.shopper({ state: 'Kerala' });
    const [meera, ravi] = [
      await market.artisan({ shippingFee: 105_00 }),
      await market.artisan({ shippingFee: 0 }),
    ];
    const jar = await meera.list({ price: 1050_00 });
    const { id: orderId, parcels } = await asha.buy(jar, jar);
    await asha.receive(ravi, await ravi.list({ price: 1050_00 }));
    ok(await admin.post('/admin/coupons', { code: 'GIFT', amount: 50_00 }));
    await asha.pay(await asha.order([await ravi.list({ price: 1100_00 })], { couponCode: 'GIFT' }));
    market.clock.advance(100 * DAY);
    const lines = [{ lineId: parcels[0].lines[0].id, quantity: 1 }];
    ok(await (await market.account('admin')).post('/payments/refund', { orderId, lines, reason: 'Chipped' }));

    expect(await totals()).toEqual({
      price: 3 * 1050_00 + 105_00,
      artisan: 3 * 905_60 + 100_00 + 50_00,
      marketplace: 3 * 80_00 - 50_00,
      tax: 3 * 64_40 + 5_00,
      coupons: 50_00,
      workshops: 2,
    });
    expect((await verifyBooks(market.ctx)).problems).toEqual([]);
  });
});

describe('a piece’s share', () => {
  test('of ₹1,050 is ₹905.60 to the artisan, whatever shipping costs', async () => {
    const jar = await (await market.artisan({ shippingFee: 100_00 })).list({ price: 1050_00 });
    expect(await shareOf(jar)).toEqual({ price: 1050_00, artisan: 905_60, marketplace: 80_00, tax: 64_40 });
  });

  test('has no GST on the goods of a shop without a GSTIN, which cannot sell to another state', async () => {
    const jar = await (await market.artisan({ gstin: null })).list({ price: 1000_00 });
    expect(await shareOf(jar)).toEqual({ price: 1000_00, artisan: 905_60, marketplace: 80_00, tax: 14_40 });
    expect((await ask(jar, { state: 'Kerala' })).body.code).toBe('not_deliverable');
  });

  test('is the cheapest variant’s, or the named one’s at its own rate of GST', async () => {
    const variants = [
      { options: ['Long'], price: 3540_00, stock: 1 },
      { options: ['Short'], price: 2100_00, stock: 1 },
    ];
    const coat = await (await market.artisan()).list({ hsn: '6202', options: ['Cut'], variants });
    expect(await shareOf(coat)).toMatchObject({ price: 2100_00, tax: 100_00 + 28_80 });
    expect(await shareOf(coat, { variantId: coat.variants[0].id })).toMatchObject({
      price: 3540_00,
      tax: 540_00 + 43_20,
    });
  });

  test('is refused for a draft, another piece’s variant or an unknown state', async () => {
    const meera = await market.artisan();
    const [jar, draft] = [await meera.list(), await meera.list({ status: 'draft' })];
    expect((await ask(draft)).status).toBe(404);
    expect((await meera.get(`/products/${draft.id}/share`)).status).toBe(200);
    expect((await ask(jar, { variantId: draft.variants[0].id })).status).toBe(404);
    expect((await ask(jar, { state: 'Atlantis' })).body.fields).toHaveProperty('state');
  });

  test('is estimated for the editor from a code or a rate that is not yet saved', async () => {
    const estimate = (query) => market.guest.get(`/seller/estimate?price=354000&category=pottery&${query}`);
    for (const query of ['hsn=6202', 'hsn=9999&gstRate=18'])
      expect(ok(await estimate(query)).estimate.kept).toBe(2716_80);
    expect(ok(await estimate('gstRate=0')).estimate.gst).toBe(0);
    expect((await estimate('hsn=9999')).body.fields.gstRate).toMatch('no GST rate for HSN 9999');
  });

  test('is what the ledger records when it is bought alone, and what the totals grow by', async () => {
    const admin = await market.account('admin');
    const buyers = { Rajasthan: await market.shopper(), Kerala: await market.shopper({ state: 'Kerala' }) };
    const routes = [
      [await market.artisan({ shippingFee: 0 }), 'Kerala'],
      [await market.artisan({ shippingFee: 0 }), 'Rajasthan'],
      [await market.artisan({ shippingFee: 0, gstin: null }), 'Rajasthan'],
      // A company, from whose every sale TDS is withheld.
      [await market.artisan({ shippingFee: 0, pan: 'ABCCE1234F' }), 'Kerala'],
    ];
    const sale = fc.record({
      route: fc.nat(routes.length - 1),
      price: fc.oneof(fc.integer({ min: 100, max: 2625_00 }), fc.integer({ min: 2625_01, max: 49_000_00 })),
      goods: fc.constantFrom({}, { category: 'jewellery' }, { hsn: '6202' }, { gstRate: 0 }, { gstRate: 12 }),
      commissionPercent: fc.constantFrom(8, 0, 12.35, 50),
      isCash: fc.boolean(),
    });
    const holds = fc.asyncProperty(
      fc.noBias(sale),
      async ({ route, price, goods, commissionPercent, isCash }) => {
        const [maker, state] = routes[route];
        const buyer = buyers[state];
        ok(await admin.put('/admin/settings', { commissionPercent }));
        const piece = await maker.list({ price, ...goods });
        const [share, before] = [await shareOf(piece, { state }), await totals()];
        const order = await (isCash ? buyer.receive(maker, piece) : buyer.buy(piece));

        const books = await market.booksOf(order);
        const credit = (...accounts) => sumOf(accounts, (account) => 0 - (books[account] ?? 0));
        const gst = gstIn(order.parcels[0].lines[0]);
        expect(share).toEqual({
          price,
          artisan: credit('artisan_payable', 'tcs', 'tds') + (isCash ? price : 0) - gst,
          marketplace: credit('commission'),
          tax: credit('commission_gst') + gst,
        });
        expect(share.artisan + share.marketplace + share.tax).toBe(price);
        const after = await totals();
        for (const part of Object.keys(share)) expect(after[part] - before[part]).toBe(share[part]);
      },
    );
    await fc.assert(holds, { seed: 20261227, numRuns: 20 });
  });
});
