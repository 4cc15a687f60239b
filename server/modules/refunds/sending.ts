import { and, eq, isNotNull } from 'drizzle-orm';
import { only } from '../../adapters/database/database';
import { GatewayError, type RefundOutcome } from '../../adapters/gateway/gateway';
import type { Context } from '../../context';
import { payments } from '../payments/tables';
import { coverFor, isDisputed, leftToSend } from './cover';
import { advanceRefund, asCovered } from './progress';
import { refunds, type RefundRow } from './tables';

/** News can come twice, or out of order. A refund may still fail after it was processed, but never the other way. */
function changesFrom(
  refund: RefundRow,
  { id, status, problem }: RefundOutcome,
): Partial<RefundRow> | undefined {
  const isNews = refund.status === 'pending' || (refund.status === 'processed' && status === 'failed');
  if (refund.method !== 'gateway' || !isNews) return undefined;
  return {
    status,
    gatewayRefundId: id,
    problem: status === 'failed' ? (problem ?? 'The gateway gave no reason') : '',
  };
}

/** For what the gateway says of a refund by its own id. False if that is none of ours, or not yet. */
export const takeRefundOutcome = (ctx: Context, outcome: RefundOutcome & { id: string }): Promise<boolean> =>
  advanceRefund(ctx, eq(refunds.gatewayRefundId, outcome.id), (refund) => changesFrom(refund, outcome));

/** Since it was queued, its payment has been disputed, or more of it has gone back past the market. */
const isOvertaken = async (ctx: Context, refund: RefundRow): Promise<boolean> =>
  (await isDisputed(ctx, refund)) ||
  leftToSend({ ...refund, ...(await coverFor(ctx, refund)) }) < leftToSend(refund);

/** For a refund that the gateway has not made. Its key stays unspent: resuming it adds one to the attempt again. */
const holdOrReduce = (ctx: Context, { id, attempt }: RefundRow): Promise<boolean> =>
  advanceRefund(ctx, eq(refunds.id, id), async (now, ctx) => {
    if (now.status !== 'pending' || now.attempt !== attempt) return undefined;
    return (await isDisputed(ctx, now)) ? { status: 'failed', attempt: attempt - 1 } : coverFor(ctx, now);
  });

/** Safe to repeat: the gateway refunds one key once, and only an admin's retry of a failed refund makes a new key. */
async function sendRefund(ctx: Context, id: string): Promise<void> {
  if (!ctx.gateway) throw new Error('There is no gateway to refund through');
  const { refund, paymentId } = only(
    await ctx.db
      .select({ refund: refunds, paymentId: payments.gatewayPaymentId })
      .from(refunds)
      .innerJoin(payments, eq(payments.id, refunds.paymentId))
      .where(eq(refunds.id, id)),
  );
  const { attempt, status, method } = refund;
  if (status !== 'pending' || method !== 'gateway' || refund.gatewayRefundId) return;
  const amount = leftToSend(refund);
  if (amount === 0) {
    await advanceRefund(ctx, eq(refunds.id, id), (now) =>
      now.status === 'pending' ? asCovered(now) : undefined,
    );
    return;
  }
  const idempotencyKey = `${id}-${attempt}`;
  // An earlier try may have made the refund and lost the answer. Then it is too late to hold it.
  const outcome = (await isOvertaken(ctx, refund))
    ? await ctx.gateway.findRefund(paymentId, idempotencyKey)
    : await ctx.gateway.refund({ paymentId, amount, idempotencyKey });
  if (!outcome) {
    await holdOrReduce(ctx, refund);
    return sendRefund(ctx, id);
  }
  await advanceRefund(ctx, eq(refunds.id, id), (now) =>
    now.attempt === attempt ? changesFrom(now, outcome) : undefined,
  );
}

export const sendDueRefunds = (ctx: Context, stop?: AbortSignal): Promise<void> =>
  ctx.jobs.runDue('refund', ({ refundId }) => sendRefund(ctx, refundId), stop);

/** Asks after the refunds that the gateway has taken on, in case their webhook never comes. */
export async function followUpRefunds(ctx: Context, stop?: AbortSignal): Promise<void> {
  const underWay = and(
    eq(refunds.status, 'pending'),
    eq(refunds.method, 'gateway'),
    isNotNull(refunds.gatewayRefundId),
  );
  for (const { gatewayRefundId: id } of await ctx.db.select().from(refunds).where(underWay)) {
    if (stop?.aborted) return;
    try {
      if (id && ctx.gateway) await takeRefundOutcome(ctx, { ...(await ctx.gateway.refundOutcome(id)), id });
    } catch (err) {
      ctx.log.warn({ err, refund: id }, 'could not ask the gateway about a refund');
      if (err instanceof GatewayError && err.mayPass) return;
    }
  }
}
