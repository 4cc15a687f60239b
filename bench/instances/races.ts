import { deepEqual, equal } from 'node:assert/strict';
import { until } from '../lib/until';
import { ok, type Reply } from '../lib/visitor';
import type { Cluster } from './cluster';
import {
  admin,
  artisan,
  deliver,
  jobsDone,
  list,
  newShopper,
  sideOf,
  stockOf,
  throughBoth,
  type Shopper,
} from './people';

async function crowdWith(cluster: Cluster, piece: string, length: number): Promise<Shopper[]> {
  const crowd = Array.from({ length }, () => newShopper(cluster));
  await Promise.all(crowd.map(async (shopper) => ok(await shopper.add(piece))));
  return crowd;
}

async function orderOf(cluster: Cluster, piece: string) {
  const shopper = newShopper(cluster);
  ok(await shopper.add(piece));
  const { order } = ok(await shopper.checkOut());
  return { shopper, order, ...ok(await shopper.startPaying(order.id)) };
}

const winnersOf = (replies: Reply<object>[]): number => replies.filter(({ status }) => status < 300).length;
const refusalsOf = (replies: Reply<object>[]): unknown[] =>
  replies.filter(({ status }) => status >= 300).map(({ body }) => body.code);

/** The browser's report and each webhook, through both servers at once. */
async function reportEveryWay(cluster: Cluster, shopper: Shopper, proof: object): Promise<void> {
  const webhooks = cluster.razorpay.events.splice(0);
  await throughBoth((side) =>
    Promise.all([
      shopper.verify(proof, side).then(ok),
      ...webhooks.map((one) => deliver(cluster, one, side)),
    ]),
  );
  await jobsDone(cluster);
}

/** Each splits its rivals between the two servers. */
export const RACES: Record<string, (cluster: Cluster) => Promise<void>> = {
  async 'Ten buyers and one piece make one order'(cluster) {
    const piece = await list(cluster, 1);
    const crowd = await crowdWith(cluster, piece, 10);
    const replies = await Promise.all(crowd.map((shopper, at) => shopper.checkOut(sideOf(at))));
    deepEqual(refusalsOf(replies), Array(9).fill('out_of_stock'));
    equal(await stockOf(cluster, piece), 0);
  },

  async 'A double click makes one order, one gateway order and one hold on stock'(cluster) {
    const [piece, shopper] = [await list(cluster, 5), newShopper(cluster)];
    ok(await shopper.add(piece));
    const [order, twin] = await throughBoth(
      async (side) => ok(await shopper.checkOut(side, {}, 'click')).order,
    );
    const [payment, other] = await throughBoth(async (side) => ok(await shopper.startPaying(order.id, side)));
    deepEqual([twin.id, other.gatewayOrderId], [order.id, payment.gatewayOrderId]);
    equal(cluster.razorpay.orders.filter(({ receipt }) => receipt.includes(order.id)).length, 1);
    equal(await stockOf(cluster, piece), 4);
  },

  async 'Five checkouts and a coupon for one give one discount'(cluster) {
    const coupon = { code: 'ONCE', percent: 10, mostUses: 1 };
    ok(await admin(cluster)('/admin/coupons', { body: coupon }));
    const crowd = await crowdWith(cluster, await list(cluster, 5), 5);
    const replies = await Promise.all(
      crowd.map((shopper, at) => shopper.checkOut(sideOf(at), { couponCode: 'ONCE' })),
    );
    deepEqual(refusalsOf(replies), Array(4).fill('coupon_spent'));
    equal(await cluster.count("select count(*) from orders where coupon_code = 'ONCE'"), 1);
  },

  async 'Webhooks that race the browser make one payment, one invoice and one letter'(cluster) {
    const { shopper, order, gatewayOrderId } = await orderOf(cluster, await list(cluster, 5));
    await reportEveryWay(cluster, shopper, { orderId: order.id, ...cluster.razorpay.pay(gatewayOrderId) });
    equal((await shopper.read(order.id)).status, 'confirmed');
    equal(
      await cluster.count(
        `select count(*) from outbox where about = '${order.id}' and "to" = '${shopper.email}'`,
      ),
      1,
    );
    equal(await cluster.count(`select count(*) from payments where order_id = '${order.id}'`), 1);
    equal(
      await cluster.count(`select count(*) from documents where parcel_id = '${order.parcels[0]?.id}'`),
      1,
    );
  },

  async 'A payment that comes after the expiry is refunded once'(cluster) {
    const piece = await list(cluster, 1);
    const { shopper, order, gatewayOrderId } = await orderOf(cluster, piece);
    await cluster.count(`update orders set expires_at = now() where id = '${order.id}'`);
    await until('the expiry', async () => (await shopper.read(order.id)).status === 'cancelled');
    equal(await stockOf(cluster, piece), 1);
    await orderOf(cluster, piece);

    const payment = cluster.razorpay.pay(gatewayOrderId);
    await reportEveryWay(cluster, shopper, { orderId: order.id, ...payment });

    const refunds = cluster.razorpay.refunds.filter((refund) => refund.payment_id === payment.paymentId);
    deepEqual(
      refunds.map(({ amount }) => amount),
      [order.total],
    );
    equal(await stockOf(cluster, piece), 0);
  },

  async 'Cancelling against shipping has one winner'(cluster) {
    const piece = await list(cluster, 1);
    const { shopper, order, gatewayOrderId } = await orderOf(cluster, piece);
    ok(await shopper.verify({ orderId: order.id, ...cluster.razorpay.pay(gatewayOrderId) }));
    const replies = await Promise.all([
      shopper.call(`/orders/${order.id}/cancel`, { through: 0, method: 'PATCH', body: {} }),
      artisan(cluster)(`/orders/${order.id}/status`, {
        through: 1,
        method: 'PUT',
        body: { status: 'shipped' },
      }),
    ]);
    equal(winnersOf(replies), 1);
    equal(await stockOf(cluster, piece), (await shopper.read(order.id)).status === 'cancelled' ? 1 : 0);
  },
};
