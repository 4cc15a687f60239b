import { setTimeout as sleep } from 'node:timers/promises';
import type { Order } from '../../contract/wire/orders';
import { addressIdOf } from '../market/people';
import { emailOf, tokenOf } from '../market/plan';
import type { Cluster, Side } from './cluster';
import { standIn, type Webhook } from './razorpay';

export interface Reply<Body> {
  status: number;
  type: string;
  body: Body & { code?: string };
}

interface Sent {
  /** Left out, nginx chooses. */
  through?: Side;
  method?: string;
  body?: object | string;
  headers?: Record<string, string>;
}

export function ok<Body>({ status, body }: Reply<Body>): Body {
  if (status >= 300) throw new Error(`Expected success, and got ${status}: ${JSON.stringify(body)}`);
  return body;
}

export const sideOf = (at: number): Side => (at % 2 ? 1 : 0);

/** The same request through both servers at the same moment. */
export const throughBoth = <T>(send: (through: Side) => Promise<T>): Promise<[T, T]> =>
  Promise.all([send(0), send(1)]);

/** For the work that servers do in the background. */
export async function until(what: string, isSo: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 60_000;
  while (!(await isSo())) {
    if (Date.now() > deadline) throw new Error(`Waited a minute for ${what}`);
    await sleep(200);
  }
}

let visitors = 0;

/** Someone at an address of their own. Without a token, a guest. */
export function visitor({ address }: Cluster, token?: string) {
  const from = `2001:db8:${(++visitors).toString(16)}::1`;
  return async <Body = object>(path: string, sent: Sent = {}): Promise<Reply<Body>> => {
    const { through, body, method = body ? 'POST' : 'GET', headers } = sent;
    const isRaw = typeof body === 'string' || body instanceof FormData;
    const response = await fetch(address + (path.startsWith('/api/') ? path : `/api${path}`), {
      method,
      body: isRaw ? body : body && JSON.stringify(body),
      headers: {
        'x-forwarded-for': from,
        ...(through !== undefined && { 'x-through': String(through) }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && !(body instanceof FormData) && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
    const [type, text] = [response.headers.get('content-type') ?? '', await response.text()];
    return { status: response.status, type, body: type.includes('json') ? JSON.parse(text) : {} };
  };
}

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

export async function deliver(cluster: Cluster, { id, body }: Webhook, through?: Side): Promise<void> {
  const signature = standIn.sign(body, cluster.razorpay.env.RAZORPAY_WEBHOOK_SECRET);
  const headers = { 'x-razorpay-event-id': id, 'x-razorpay-signature': signature };
  ok(await visitor(cluster)('/payments/razorpay/webhook', { through, body, headers }));
}

export const jobsDone = ({ count }: Cluster): Promise<void> =>
  until(
    'the job queue',
    async () => (await count("select count(*) from pgboss.job where state <= 'active'")) === 0,
  );
