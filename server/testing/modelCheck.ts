import { sumOf } from '../../contract/money';
import { ok } from './person';

export const STOCK = 40;

/** Holds the market's stock, books and earnings against what the model counted. */
export async function expectModelToHold(market, { model, orders, pieces, admin, makers }) {
  await market.sendRefunds();
  const now = [];
  for (const { id } of orders) now.push(ok(await admin.get(`/orders/${id}`)).order);
  const away = now
    .flatMap(({ parcels }) => parcels)
    .filter(({ status }) => !['cancelled', 'returned_to_sender'].includes(status))
    .flatMap(({ lines }) => lines);
  for (const piece of pieces) {
    const gone = sumOf(away, ({ id, productId, quantity }) =>
      productId === piece.id ? quantity - (model.restocked.get(id) ?? 0) : 0,
    );
    expect(await admin.stockOf(piece)).toBe(STOCK - gone);
  }

  const books = Object.fromEntries(
    ok(await admin.get('/admin/ledger/balances')).balances.map(({ account, amount }) => [account, amount]),
  );
  const keptOnline = sumOf(
    now.filter(({ paymentMethod }) => paymentMethod === 'online'),
    ({ id, parcels }) =>
      sumOf(parcels, ({ documents, left, status }) => {
        const stages = model.stages.get(id);
        const unpaid = stages && !stages.isPaid && status !== 'cancelled' ? stages.balance : 0;
        return documents.length > 0 ? left.amount - unpaid : 0;
      }),
  );
  const refundedOnline = sumOf(
    now.flatMap(({ refunds }) => refunds),
    ({ method, amount }) => (method === 'gateway' ? amount : 0),
  );
  expect([books.gateway, books.gateway, books.bank + model.paidOut + model.sentByUpi]).toEqual([
    keptOnline,
    model.captured - refundedOnline,
    0,
  ]);

  for (const maker of makers) {
    const { sales, reimbursed, commission, withheld, cashInHand, paidOut, balance } = ok(
      await maker.get('/seller'),
    ).seller.earnings;
    expect(sales + reimbursed - commission - withheld - cashInHand - paidOut).toBe(balance);
    for (const way of ok(await maker.get('/seller/earnings?limit=100')).items) {
      expect(
        way.price +
          way.shipping +
          way.reimbursed -
          way.discount -
          way.returned -
          way.commission -
          way.withheld -
          way.cashInHand,
      ).toBe(way.net);
    }
  }
}
