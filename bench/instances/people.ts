import type { Order } from '../../contract/wire/orders';
import { headersOf, type Webhook } from '../lib/razorpay';
import { until } from '../lib/until';
import { ok, visitor } from '../lib/visitor';
import { addressIdOf } from '../market/people';
import { emailOf, tokenOf } from '../market/plan';
import type { Cluster, Side } from './cluster';

export const sideOf = (at: number): Side => (at % 2 ? 1 : 0);

/** The same request through both servers at the same moment. */
export const throughBoth = <T>(send: (through: Side) => Promise<T>): Promise<[T, T]> =>
  Promise.all([send(0), send(1)]);

export const admin = (cluster: Cluster) => visitor(cluster, tokenOf(emailOf('admin', 1)));
export const artisan = (cluster: Cluster) => visitor(cluster, tokenOf(emailOf('artisan', 1)));

/** Returns the id of a new piece that costs ₹500. */
export async function list(cluster: Cluster, stock: number): Promise<string> {
  const body = {
    title: 'Blue vase',
    description: 'Glazed by hand.',
    category: 'pottery',
    price: 500_00,
    stock,
  };
  return ok(await artisan(cluster)<{ product: { id: string } }>('/products', { body })).product.id;
}

export const stockOf = async (cluster: Cluster, id: string): Promise<number> =>
  ok(await visitor(cluster)<{ product: { stock: number } }>(`/products/${id}`)).product.stock;

let shoppers = 0;

/** The next of the generated market's shoppers. */
export function newShopper(cluster: Cluster) {
  const email = emailOf('shopper', ++shoppers);
  const call = visitor(cluster, tokenOf(email));
  const checkout = { addressId: addressIdOf(email), paymentMethod: 'online' };
  return {
    email,
    call,
    add: (productId: string, through?: Side) => call('/cart/add', { through, body: { productId } }),
    quote: (through: Side) =>
      call<{ quote: { total: number } }>('/orders/quote', { through, body: checkout }),
    checkOut: (through?: Side, more: object = {}, key?: string) =>
      call<{ order: Order }>('/orders', {
        ...{ through, body: { ...checkout, ...more } },
        headers: key ? { 'idempotency-key': key } : {},
      }),
    startPaying: (orderId: string, through?: Side) =>
      call<{ gatewayOrderId: string }>('/payments/create-order', { through, body: { orderId } }),
    verify: (proof: object, through?: Side) =>
      call<{ order: Order }>('/payments/verify', { through, body: proof }),
    read: async (orderId: string) => ok(await call<{ order: Order }>(`/orders/${orderId}`)).order,
  };
}
export type Shopper = ReturnType<typeof newShopper>;

export async function deliver(cluster: Cluster, webhook: Webhook, through?: Side): Promise<void> {
  const headers = headersOf(cluster.razorpay, webhook);
  ok(await visitor(cluster)('/payments/razorpay/webhook', { through, body: webhook.body, headers }));
}

export const jobsDone = ({ count }: Cluster): Promise<void> =>
  until(
    'the job queue',
    async () => (await count("select count(*) from pgboss.job where state <= 'active'")) === 0,
  );
