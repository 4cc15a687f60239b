import type { Order } from '../../contract/wire/orders';
import { ok } from '../lib/visitor';
import type { Chance } from '../market/chance';
import type { Market } from './market';
import type { Traffic } from './traffic';

/** What a shopper was told, and did. */
export interface Purchase {
  buyer: Market['shoppers'][number];
  order: Order;
  /** The gateway's id for the money that it took. */
  paymentId?: string;
  toldPaidAt?: number;
  isCancelled?: boolean;
}

export interface Shopping {
  market: Market;
  traffic: Traffic;
  purchases: Purchase[];
}

type WithOrder = { order: Order };

export async function placeOrder(
  { market, traffic, purchases }: Shopping,
  buyer: Purchase['buyer'],
  random: Chance,
  paymentMethod: 'online' | 'cod',
): Promise<Purchase> {
  const { token, addressId } = buyer;
  for (const productId of random.some(market.pieces, random.whole(1, 2)))
    ok(await traffic.insist(token, '/cart/add', { body: { productId } }));
  const headers = { 'idempotency-key': `checkout-${random.whole(0, 1e9)}` };
  const checkOut = async () =>
    ok(await traffic.insist<WithOrder>(token, '/orders', { body: { addressId, paymentMethod }, headers }))
      .order;
  const purchase = { buyer, order: await checkOut() };
  purchases.push(purchase);
  if (random.happens(0.2) && (await checkOut()).id !== purchase.order.id)
    throw new Error(`A repeated checkout did not answer with order ${purchase.order.number}`);
  return purchase;
}

/** Returns the step in the gateway's window, which gives what the browser brings back. */
export async function startPaying({ market, traffic }: Shopping, purchase: Purchase): Promise<() => object> {
  const orderId = purchase.order.id;
  const { gatewayOrderId } = ok(
    await traffic.insist<{ gatewayOrderId: string }>(purchase.buyer.token, '/payments/create-order', {
      body: { orderId },
    }),
  );
  return () => {
    const proof = market.razorpay.pay(gatewayOrderId);
    purchase.paymentId = proof.paymentId;
    return { orderId, ...proof };
  };
}

export async function bringProof({ traffic }: Shopping, purchase: Purchase, body: object): Promise<void> {
  const { order } = ok(await traffic.insist<WithOrder>(purchase.buyer.token, '/payments/verify', { body }));
  if (order.status !== 'confirmed') throw new Error(`Order ${order.number} was paid, and is ${order.status}`);
  purchase.toldPaidAt = Date.now();
}

export const readOrder = async ({ traffic }: Shopping, { buyer, order }: Purchase): Promise<Order> =>
  ok(await traffic.insist<WithOrder>(buyer.token, `/orders/${order.id}`)).order;

export async function cancel(shopping: Shopping, purchase: Purchase): Promise<void> {
  const path = `/orders/${purchase.order.id}/cancel`;
  const reply = await shopping.traffic.insist(purchase.buyer.token, path, { method: 'PATCH', body: {} });
  // An earlier try, whose answer was lost, may have done it.
  if (reply.status !== 409 || (await readOrder(shopping, purchase)).status !== 'cancelled') ok(reply);
  purchase.isCancelled = true;
}

/** One visit, from the catalogue to an order that is paid, left to its webhook, cancelled, or to be paid in cash. */
export async function visit(shopping: Shopping, buyer: Purchase['buyer'], random: Chance): Promise<void> {
  ok(await shopping.traffic.insist(undefined, '/products'));
  const way = random.pick(['pays', 'pays', 'pays', 'closes the tab', 'cancels', 'cash'] as const);
  const purchase = await placeOrder(shopping, buyer, random, way === 'cash' ? 'cod' : 'online');
  if (way === 'cash') return;
  const proof = (await startPaying(shopping, purchase))();
  if (way === 'closes the tab') return;
  await bringProof(shopping, purchase, proof);
  if (way === 'cancels') await cancel(shopping, purchase);
}
