import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { sumOf } from '../../../contract/money';
import type { SignedPayment } from '../../../contract/wire/orders';
import { brought, builtOnce, insertBuiltOnce, type Given } from '../database/builtOnce';
import { newId } from '../database/columns';
import { only, type Database } from '../database/database';
import type { Capture, Gateway, RefundOutcome } from './gateway';
import { testGatewayOrders as orders, testGatewayRefunds as refunds } from './tables';

type TestOrder = typeof orders.$inferSelect;

const sign = (order: TestOrder, paymentId: string): string =>
  createHmac('sha256', order.secret).update(`${order.id}|${paymentId}`).digest('hex');

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

const capturesOf = (order: TestOrder | undefined): Capture[] =>
  order?.paymentId ? [{ paymentId: order.paymentId, amount: order.amount }] : [];

const orderById = builtOnce((db, id: Given<string>) => db.select().from(orders).where(eq(orders.id, id)));

const orderOncePerReceipt = insertBuiltOnce(orders, (insert) =>
  insert
    .onConflictDoUpdate({ target: orders.receipt, set: { receipt: brought(orders.receipt) } })
    .returning(),
);

const payOnce = builtOnce((db, id: Given<string>, paymentId: Given<string>) =>
  db
    .update(orders)
    .set({ paymentId: sql`coalesce(${orders.paymentId}, ${paymentId})` })
    .where(eq(orders.id, id))
    .returning(),
);

/** What a payment window does. Like a bank, it knows nothing of the market's order, and takes money even late. */
export async function payAtTestGateway(
  db: Database,
  gatewayOrderId: string,
  outcome: 'success' | 'failure',
): Promise<SignedPayment> {
  const attempt = `pay_test_${newId()}`;
  if (outcome === 'failure') return { paymentId: attempt, signature: digest(attempt).toString('hex') };
  const order = only(await payOnce(db, gatewayOrderId, attempt));
  const { paymentId } = only(capturesOf(order));
  return { paymentId, signature: sign(order, paymentId) };
}

export function testGateway(db: Database): Gateway {
  const find = async (id: string) => (await orderById(db, id))[0];
  return {
    name: 'mock',
    title: 'The demo’s test gateway',
    keyId: 'key_test',

    async createOrder({ receipt, amount }) {
      const order = { id: `order_test_${newId()}`, receipt, amount, secret: newId() + newId() };
      return only(await orderOncePerReceipt(db, order)).id;
    },

    async confirmPayment({ gatewayOrderId, paymentId, signature }) {
      const order = await find(gatewayOrderId);
      if (!order || !timingSafeEqual(digest(signature), digest(sign(order, paymentId)))) return null;
      return capturesOf(order).find((capture) => capture.paymentId === paymentId) ?? null;
    },

    captures: async (gatewayOrderId) => capturesOf(await find(gatewayOrderId)),

    refund: ({ paymentId, amount, idempotencyKey }) =>
      db.transaction(async (db): Promise<RefundOutcome> => {
        const paid = only(
          await db.select().from(orders).where(eq(orders.paymentId, paymentId)).for('update'),
        );
        const earlier = await db.select().from(refunds).where(eq(refunds.paymentId, paymentId));
        const repeated = earlier.find((refund) => refund.idempotencyKey === idempotencyKey);
        if (repeated) return { id: repeated.id, status: 'processed' };
        if (sumOf(earlier, (refund) => refund.amount) + amount > paid.amount) {
          return { id: null, status: 'failed', problem: `Refunds would exceed payment ${paymentId}` };
        }
        const id = `rfnd_test_${newId()}`;
        await db.insert(refunds).values({ id, idempotencyKey, paymentId, amount });
        return { id, status: 'processed' };
      }),

    async findRefund(_paymentId, idempotencyKey) {
      const [made] = await db.select().from(refunds).where(eq(refunds.idempotencyKey, idempotencyKey));
      return made && { id: made.id, status: 'processed' };
    },

    refundOutcome: async (id) => ({
      id,
      status: (await db.$count(refunds, eq(refunds.id, id))) > 0 ? 'processed' : 'failed',
    }),
  };
}
