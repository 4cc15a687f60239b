import { randomUUID } from 'node:crypto';
import type { Cart } from '../../contract/wire/cart';
import type { Product, ProductPage } from '../../contract/wire/catalog';
import type { Verdict } from '../../contract/wire/money';
import type { GatewayOrder, Order, Quote, SignedPayment } from '../../contract/wire/orders';
import { check, type Call } from '../lib/caller';
import { marketOnPostgres, startKarigar } from '../lib/programs';
import { addressIdOf } from '../market/people';
import { emailOf, tokenOf, withEmptyCarts, type Plan } from '../market/plan';
import { isInOrder, PAGE, type Contender, type Purchase, type Shop } from './shop';

const SORTS = { usual: 'newest', cheapest: 'price_asc', dearest: 'price_desc' };

/** They come back after paying, with an empty cart. The other shoppers each add one piece, and leave it there. */
const BUYERS = 5000;

function shopAt(call: Call, plan: Plan): Shop {
  let [checkouts, additions] = [0, 0];

  async function addAs(token: string, { piece, variant }: Purchase): Promise<void> {
    const body = { productId: piece.id, variantId: variant.id, quantity: 1 };
    const { cart } = (await call<{ cart: Cart }>('/api/cart/add', { token, body })).body;
    check(cart.itemCount === 1 && cart.total === variant.price, 'a cart of this one piece', cart);
  }

  return {
    async list({ page, order }) {
      const { body } = await call<ProductPage>(
        `/api/products?limit=${PAGE}&page=${page}&sort=${SORTS[order]}`,
      );
      const prices = body.items.map(({ price }) => price);
      check(
        prices.length === PAGE && body.page === page && isInOrder(prices, order),
        'a page in order',
        body,
      );
    },

    async product({ id, title, variants }) {
      const { product } = (await call<{ product: Product }>(`/api/products/${id}`)).body;
      check(product.title === title && product.price === variants[0]?.price, title, product);
    },

    async search(words) {
      const { body } = await call<ProductPage>(`/api/products?limit=${PAGE}&q=${encodeURIComponent(words)}`);
      check(body.total > 0 && body.items.length === Math.min(PAGE, body.total), `finds for ${words}`, body);
    },

    add(purchase) {
      const shopper = BUYERS + ++additions;
      if (shopper > withEmptyCarts(plan.shoppers))
        throw new Error('Every shopper has filled a cart. Give more --shoppers.');
      return addAs(tokenOf(emailOf('shopper', shopper)), purchase);
    },

    async checkout(purchase) {
      const email = emailOf('shopper', 1 + (checkouts++ % BUYERS));
      const token = tokenOf(email);
      const post = async <Body>(path: string, body: object, headers = {}) =>
        (await call<Body>(`/api/${path}`, { token, body, headers })).body;

      await addAs(token, purchase);
      const choices = { addressId: addressIdOf(email), paymentMethod: 'online' };
      const { quote } = await post<{ quote: Quote }>('orders/quote', choices);
      check(quote.subtotal === purchase.variant.price, 'a quote for this piece', quote);
      const { order } = await post<{ order: Order }>(
        'orders',
        { ...choices, expectedTotal: quote.total },
        { 'idempotency-key': randomUUID() },
      );
      const { gatewayOrderId, amount } = await post<GatewayOrder>('payments/create-order', {
        orderId: order.id,
      });
      check(amount === quote.total, `${quote.total} paise to pay`, amount);
      const proof = await post<SignedPayment>('payments/mock/pay', { gatewayOrderId, outcome: 'success' });
      const paid = await post<{ order: Order }>('payments/verify', {
        orderId: order.id,
        gatewayOrderId,
        ...proof,
      });
      const { status, due, parcels } = paid.order;
      check(
        status === 'confirmed' && due === 0 && parcels[0]?.documents.length === 1,
        'an invoiced order',
        paid,
      );
    },
  };
}

async function checkBooks(call: Call): Promise<void> {
  const { body } = await call<Verdict>('/api/admin/ledger/verify', { token: tokenOf(emailOf('admin', 1)) });
  check(body.problems.length === 0, 'books that are in order', body);
}

export const karigar = (plan: Plan, cache: 'on' | 'off'): Contender => ({
  prepare: () => marketOnPostgres(plan),
  async open(databaseUrl) {
    const server = await startKarigar({ DATABASE_URL: databaseUrl, CACHE: cache });
    return { server, shop: shopAt(server.call, plan), audit: () => checkBooks(server.call) };
  },
});
