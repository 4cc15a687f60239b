import { equal, ok as isSo } from 'node:assert/strict';
import { until } from '../lib/until';
import { ok, type Reply } from '../lib/visitor';
import type { Cluster } from './cluster';
import { deliver, jobsDone, list, newShopper, stockOf, type Shopper } from './people';

const SHOPPERS = 12;
const STOCK = 5000;
const ORDERS_EACH_SIDE_OF_THE_KILL = 100;
const BAD_GATEWAY = 502;

/** Shoppers buy without a pause, one server is killed among them, and they go on. */
export async function killDuringCheckouts(cluster: Cluster): Promise<string> {
  const piece = await list(cluster, STOCK);
  const placed = new Set<string>();
  const toldPaid = new Set<string>();
  let cutOff = 0;
  let isOver = false;

  /** As a person presses the button again. */
  async function insist<Body>(send: () => Promise<Reply<Body>>): Promise<Body> {
    const reply = await send();
    if (reply.status !== BAD_GATEWAY) return ok(reply);
    cutOff++;
    return insist(send);
  }

  async function keepBuying(shopper: Shopper): Promise<void> {
    for (let round = 0; !isOver; round++) {
      await insist(() => shopper.add(piece));
      const { id: orderId } = (await insist(() => shopper.checkOut(undefined, {}, `round-${round}`))).order;
      placed.add(orderId);
      const { gatewayOrderId } = await insist(() => shopper.startPaying(orderId));
      const proof = { orderId, ...cluster.razorpay.pay(gatewayOrderId) };
      // Whoever is cut off here goes away, and leaves the payment to its webhook.
      const reply = await shopper.verify(proof);
      if (reply.status === BAD_GATEWAY) cutOff++;
      else toldPaid.add(ok(reply).order.id);
    }
  }

  async function killMidway(): Promise<void> {
    const reach = (count: number) => until(`${count} orders`, async () => toldPaid.size >= count);
    await reach(ORDERS_EACH_SIDE_OF_THE_KILL);
    await cluster.kill(0);
    await reach(toldPaid.size + ORDERS_EACH_SIDE_OF_THE_KILL);
    isOver = true;
  }

  cluster.razorpay.events.splice(0);
  await Promise.all([
    killMidway(),
    ...Array.from({ length: SHOPPERS }, () => keepBuying(newShopper(cluster))),
  ]);
  isSo(cutOff > 0, 'The kill cut no request off, so it showed nothing');

  const confirmedOf = (ids: Set<string>) =>
    cluster.count(
      `select count(*) from orders where status = 'confirmed' and id = any('{${[...ids].join()}}')`,
    );
  const itsLines = `from order_lines where product_id = '${piece}'`;
  equal(await confirmedOf(toldPaid), toldPaid.size, 'A buyer was told of a payment that is lost');
  equal(
    await cluster.count(`select count(*) ${itsLines}`),
    placed.size,
    'An order is lost, or was made twice',
  );
  equal(await stockOf(cluster, piece), STOCK - (await cluster.count(`select sum(quantity) ${itsLines}`)));

  await cluster.start(0);
  const unheard = [...placed].filter((id) => !toldPaid.has(id));
  for (const webhook of cluster.razorpay.events.splice(0))
    if (unheard.some((id) => webhook.body.includes(id))) await deliver(cluster, webhook);
  await jobsDone(cluster);
  equal(await confirmedOf(placed), placed.size, 'Money was taken for an order that is not confirmed');
  return `${placed.size} orders; ${cutOff} requests cut off, ${unheard.length} of them in the middle of a payment`;
}
