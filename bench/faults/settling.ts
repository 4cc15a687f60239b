import { sumOf } from '../../contract/money';
import { until } from '../lib/until';
import { ok } from '../lib/visitor';
import { refundDue, statusDue, stockDue } from './audit';
import type { Crowd } from './crowd';
import { readOrder, type Purchase } from './shopper';

/** The slowest to mend is a refund whose webhook was lost. The market asks after those every ten minutes or so. */
const PATIENCE = { seconds: 780, everyMs: 1000 };

async function isSettled(crowd: Crowd, purchase: Purchase): Promise<boolean> {
  const { status, refunds } = await readOrder(crowd, purchase);
  const refunded = sumOf(refunds, (refund) => (refund.status === 'processed' ? refund.amount : 0));
  return status === statusDue(purchase) && refunded === refundDue(purchase);
}

async function isQueueEmpty({ traffic, market }: Crowd): Promise<boolean> {
  const arrived = new Set(market.mail.received.map(({ messageId }) => messageId.slice(1).split('@')[0]));
  for (let page = 1; ; page++) {
    const path = `/admin/outbox?limit=100&page=${page}`;
    const { items } = ok(
      await traffic.insist<{ items: { id: string; status: string }[] }>(market.admin.token, path),
    );
    if (items.length === 0) return true;
    if (items.some(({ id, status }) => status === 'queued' || !arrived.has(id))) return false;
  }
}

/** Waits, with no help from the script, until the market has caught up. Returns what the catalogue has wrong then. */
export async function settle(crowd: Crowd): Promise<string[]> {
  const { market, traffic } = crowd;
  await until('the webhooks', () => market.razorpay.events.length === 0, PATIENCE);
  for (const purchase of crowd.purchases)
    await until(`order ${purchase.order.number} to settle`, () => isSettled(crowd, purchase), PATIENCE);
  await until('the letters', () => isQueueEmpty(crowd), PATIENCE);

  const problems: string[] = [];
  for (const piece of market.pieces) {
    const { product } = ok(
      await traffic.insist<{ product: { stock: number } }>(undefined, `/products/${piece}`),
    );
    const due = stockDue(crowd, piece);
    if (product.stock !== due)
      problems.push(`The catalogue shows ${product.stock} of ${piece}, and not ${due}`);
  }
  return problems;
}
