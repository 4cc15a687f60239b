import { DAY, dayInIndia } from '../../contract/calendar';
import { openSession } from '../modules/accounts/sessions';
import { runClaimClocks } from '../modules/claims/moves';
import { runCommissionClocks } from '../modules/commissions/clocks';
import { coupons } from '../modules/coupons/tables';
import { assumeArrivals } from '../modules/orders/arrival';
import { settle } from '../modules/payments/settle';
import { BANK } from './applicant';
import { commissioning } from './commissions';
import { expectModelToHold, STOCK } from './modelCheck';
import { ok, person } from './person';

const RECENT = 6;
const SHOPS = [
  { pan: 'ABCCE1234F', shippingFee: 49_99 },
  { state: 'Assam', gstin: '18ABCPE1234F1ZA', pan: null },
  { gstin: null, shippingFee: 30_00 },
];

/**
 * A few people who do as dice tell them, beside a model of what should follow: how many pieces are away, and how much
 * money each side has handed over. The model is kept from requests and their answers alone, and knows no ledger.
 */
export async function modelledMarket(market, prices) {
  const { ctx } = market;
  let [buyer, admin] = [await market.shopper(), await market.account('admin')];
  let makers = [];
  for (const shop of SHOPS) makers.push(await market.artisan({ ...shop, bank: BANK }));
  const pieces = [];
  for (const [at, maker] of makers.entries())
    pieces.push(await maker.list({ price: prices[at], stock: STOCK }));
  const codes = [null, null, 'MARKET', 'OWN'];
  const createdAt = market.clock.now();
  await ctx.db.insert(coupons).values([
    { code: 'MARKET', percent: 15, createdAt },
    { code: 'OWN', amount: 33, artisanId: makers[0].id, createdAt },
  ]);

  const orders = [];
  const model = { captured: 0, paidOut: 0, sentByUpi: 0, restocked: new Map(), stages: new Map() };
  const captures = new Map();
  const pick = (list, die) => list[die % Math.max(1, list.length)];
  const read = async ({ id }) => ok(await admin.get(`/orders/${id}`)).order;
  const isInPlay = ({ parcels }, at) =>
    at >= orders.length - RECENT ||
    parcels.some(({ claims, stages }) => stages || claims.some(({ worth }) => worth > 0));
  const makerOf = ({ artisan }) => makers.find(({ id }) => id === artisan.id);
  const putBack = (lines) =>
    lines.forEach(({ lineId, quantity }) =>
      model.restocked.set(lineId, (model.restocked.get(lineId) ?? 0) + quantity),
    );

  /** Mostly a recent parcel in one of these statuses, and now and then any, so that refusals are played too. */
  const onParcel =
    (statuses, act) =>
    async ([a, b, c]) => {
      const all = orders
        .slice(-RECENT)
        .flatMap((order) => order.parcels.map((parcel) => ({ order, parcel })));
      const chosen = pick(
        c % 8 === 0 ? all : all.filter(({ parcel }) => statuses.includes(parcel.status)),
        a,
      );
      if (!chosen) return undefined;
      const answer = await act(chosen, b, c);
      Object.assign(chosen.order, await read(chosen.order));
      return answer;
    };
  const some = ({ left }, die) =>
    left.lines.slice(0, 1).map(({ lineId, quantity }) => ({ lineId, quantity: 1 + (die % quantity) }));
  const move = (status, ...from) =>
    onParcel(from, ({ order, parcel }) => makerOf(parcel).move(order, status));

  async function capture({ order }, isReported) {
    const started = await buyer.post('/payments/create-order', { orderId: order.id });
    if (started.status !== 200) return started;
    const proof = await buyer.payAtGateway(order);
    const isBalance = order.status !== 'pending_payment';
    const amount = model.stages.get(order.id)?.[isBalance ? 'balance' : 'deposit'] ?? order.total;
    const captured = [order.id, { paymentId: proof.paymentId, amount }, isBalance];
    if (!captures.has(proof.paymentId)) model.captured += amount;
    captures.set(proof.paymentId, captured);
    if (isReported) {
      if (isBalance) model.stages.get(order.id).isPaid = true;
      return buyer.verify(proof);
    }
    // The order ends before anyone hears of its money.
    await buyer.cancel(order);
    await settle(ctx, ...captured);
    return started;
  }

  const refund = ({ order, parcel }, die) =>
    makerOf(parcel).post('/payments/refund', {
      orderId: order.id,
      lines: some(parcel, die),
      shipping: die % 2 === 0,
      reason: 'Chipped',
    });

  /** The same for a commission at one of these steps, however old. */
  const onCommission =
    (steps, act) =>
    async ([a, b, c]) => {
      const order = pick(
        orders.filter(({ parcels: [{ stages }] }) => stages && (c % 8 === 0 || steps.includes(stages.step))),
        a,
      );
      if (!order) return undefined;
      const [parcel] = order.parcels;
      const work = commissioning(market, buyer, makerOf(parcel));
      const answer = await act({ order, parcel, work, commission: parcel.stages.commission }, b);
      Object.assign(order, await read(order));
      return answer;
    };
  const BEFORE_SHIPPING = ['waiting', 'making', 'shown', 'balance_due', 'to_ship'];

  const acts = {
    async commission([a, b, c]) {
      const [price, depositPercent, shipping] = [100_00 + a * 137, 10 + (b % 81), c % 2 ? 0 : c];
      const work = commissioning(market, buyer, pick(makers, c));
      const quoted = await work.quote({
        price,
        depositPercent,
        shipping,
        workDays: 1,
        readyBy: dayInIndia(market.clock.now(), 12),
      });
      if (quoted.status !== 201) return quoted;
      const answer = await work.accept(quoted.body.commission);
      if (answer.status !== 201) return answer;
      const deposit = 100 * Math.round((price * depositPercent) / 10_000);
      model.stages.set(answer.body.order.id, { deposit, balance: price + shipping - deposit });
      orders.push(answer.body.order);
      return answer;
    },
    payStage: onCommission(['deposit_due', 'balance_due'], (chosen) => capture(chosen, true)),
    payStageLate: onCommission(['balance_due'], (chosen) => capture(chosen, false)),
    show: onCommission(['waiting', 'making'], ({ work, commission }, die) =>
      work.report(commission, die % 4 < 3),
    ),
    answer: onCommission(['shown'], ({ work, commission }, die) =>
      die % 4 < 3 ? work.approve(commission) : work.askForChange(commission),
    ),
    shipCommission: onCommission(['to_ship'], ({ order, parcel }) => makerOf(parcel).move(order, 'shipped')),
    dropCommission: onCommission(BEFORE_SHIPPING, ({ order, parcel }, die) =>
      pick([buyer, buyer, makerOf(parcel), admin], die).cancel(order),
    ),
    async order([a, b, c]) {
      await buyer.delete('/cart/clear');
      for (const [at, piece] of pieces.entries())
        await buyer.add(piece, { quantity: Math.floor(a / 4 ** at) % 4 });
      const answer = await buyer.checkOut({
        paymentMethod: b % 3 ? 'online' : 'cod',
        couponCode: pick(codes, c),
      });
      if (answer.body.order) orders.push(answer.body.order);
      return answer;
    },
    pay: onParcel(['pending_payment'], (chosen) => capture(chosen, true)),
    payLate: onParcel(['pending_payment'], (chosen) => capture(chosen, false)),
    async repeatWebhook([a]) {
      const captured = pick([...captures.values()], a);
      return (
        captured && Promise.all([1, 2].map(() => settle(ctx, ...captured))).then(() => ({ status: 200 }))
      );
    },
    cancel: onParcel(['pending_payment', 'confirmed'], ({ order, parcel }) =>
      buyer.cancel(order, { parcelId: parcel.id }),
    ),
    cancelSome: onParcel(['confirmed'], async ({ order, parcel }, die) => {
      const answer = await buyer.cancel(order, { lines: some(parcel, die) });
      if (answer.status === 200) putBack(some(parcel, die));
      return answer;
    }),
    ship: move('shipped', 'confirmed'),
    deliver: move('delivered', 'shipped'),
    lose: move('lost', 'shipped'),
    comeBack: move('returned_to_sender', 'shipped'),
    claim: onParcel(['delivered'], ({ order, parcel }, die, c) =>
      buyer.post('/claims', {
        orderId: order.id,
        parcelId: parcel.id,
        lines: some(parcel, die),
        reason: pick(['changed_mind', 'changed_mind', 'not_arrived'], c),
      }),
    ),
    async decide([a, b, c]) {
      const open = orders.flatMap((order) =>
        order.parcels.flatMap((parcel) =>
          parcel.claims.filter(({ worth }) => worth > 0).map((claim) => ({ order, parcel, claim })),
        ),
      );
      if (open.length === 0) return undefined;
      const { order, parcel, claim } = pick(open, a);
      const [who, status] = pick(
        [
          [makerOf(parcel), 'refunded'],
          [admin, 'refunded'],
          [makerOf(parcel), 'accepted'],
          [makerOf(parcel), 'declined'],
          [admin, 'rejected'],
          [buyer, 'withdrawn'],
        ],
        b,
      );
      const goods = pick(['kept', 'restocked', 'written_off'], c);
      const answer = await who.put(`/claims/${claim.id}/status`, { status, goods, note: 'Because' });
      if (
        answer.status === 200 &&
        status === 'refunded' &&
        goods === 'restocked' &&
        claim.reason !== 'not_arrived'
      ) {
        putBack(
          claim.lines.map(({ lineId, quantity }) => ({
            lineId,
            quantity: Math.min(
              quantity,
              parcel.left.lines.find((line) => line.lineId === lineId)?.quantity ?? 0,
            ),
          })),
        );
      }
      Object.assign(order, await read(order));
      return answer;
    },
    refund: onParcel(['confirmed', 'shipped', 'delivered', 'return_requested'], refund),
    async sendByUpi([a, b]) {
      const order = pick(
        orders.filter(({ paymentMethod }) => paymentMethod === 'cod'),
        a,
      );
      const parcel = order?.parcels.find(({ status }) => status === 'delivered');
      if (parcel) {
        await refund({ order, parcel }, b);
        Object.assign(order, await read(order));
      }
      const [owed] = ok(await admin.get('/admin/refunds')).items;
      if (!owed) return undefined;
      ok(await buyer.put(`/refunds/${owed.id}/upi`, { upiId: 'asha@okbank' }));
      model.sentByUpi += owed.amount;
      return admin.post(`/admin/refunds/${owed.id}/remedy`, { way: 'paid', reference: owed.id });
    },
    async payOut([a]) {
      const answer = await admin.post('/admin/batches', {});
      for (const [at, { id, amount }] of (answer.body.batch?.payouts ?? []).entries()) {
        ok(await admin.post(`/admin/payouts/${id}/paid`, { reference: id }));
        if ((a + at) % 4 === 0) ok(await admin.post(`/admin/payouts/${id}/returned`, { reason: 'Bounced' }));
        else model.paidOut += amount;
      }
      return answer;
    },
    async wait([a]) {
      market.clock.advance(pick([0.1, 2, 8], a) * DAY);
      await market.letOrdersExpire();
      await assumeArrivals(ctx);
      await runClaimClocks(ctx);
      await runCommissionClocks(ctx);
      const renewed = async (someone) =>
        Object.assign(person(market.app, someone, await openSession(ctx, someone.id)), {
          addressId: someone.addressId,
        });
      [buyer, admin, ...makers] = await Promise.all([buyer, admin, ...makers].map(renewed));
      for (const order of orders.filter(isInPlay)) Object.assign(order, await read(order));
      return { status: 200 };
    },
  };

  return {
    acts,
    expectModelToHold: () => expectModelToHold(market, { model, orders, pieces, admin, makers }),
  };
}
