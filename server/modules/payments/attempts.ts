import { and, eq, sql, type SQL } from 'drizzle-orm';
import type { PaymentAttempt } from '../../../contract/wire/admin';
import type { Context } from '../../context';
import { orders } from '../orders/tables';
import { failedPayments, gatewayOrders, payments } from './tables';

/** A browser can claim any number of payments, and the first few tell the story. */
const MOST_KEPT = 50;

export async function recordFailure(
  { db, clock }: Context,
  failure: Omit<typeof failedPayments.$inferInsert, 'createdAt'>,
): Promise<void> {
  if ((await db.$count(failedPayments, eq(failedPayments.orderId, failure.orderId))) >= MOST_KEPT) return;
  await db
    .insert(failedPayments)
    .values({ ...failure, createdAt: clock.now() })
    .onConflictDoNothing();
}

/** Every try to pay the orders that `which` picks, the latest first. */
export async function paymentAttempts({ db }: Context, which: SQL): Promise<PaymentAttempt[]> {
  const order = { orderId: orders.id, number: orders.number };
  const { gatewayPaymentId: id, amount, applied, createdAt: at } = payments;
  const captured = await db
    .select({ ...order, id, amount, applied, at })
    .from(payments)
    .innerJoin(orders, eq(orders.id, payments.orderId))
    .where(which);
  const { gatewayPaymentId, outcome, createdAt } = failedPayments;
  const asked = sql`coalesce(${gatewayOrders.amount}, ${orders.total})`.mapWith(Number);
  const failed = await db
    .select({ ...order, id: gatewayPaymentId, amount: asked, outcome, at: createdAt })
    .from(failedPayments)
    .innerJoin(orders, eq(orders.id, failedPayments.orderId))
    .leftJoin(
      gatewayOrders,
      and(eq(gatewayOrders.orderId, orders.id), eq(gatewayOrders.isBalance, failedPayments.isBalance)),
    )
    .where(which);
  return [
    ...captured.map((row) => ({ ...row, outcome: row.applied ? ('paid' as const) : ('returned' as const) })),
    // A bank may decline a payment, and then take it after all.
    ...failed.filter(({ id, outcome }) => outcome !== 'declined' || !captured.some((row) => row.id === id)),
  ]
    .sort((a, b) => b.at.getTime() - a.at.getTime())
    .map((attempt) => ({ ...attempt, at: attempt.at.toISOString() }));
}
