import { eq } from 'drizzle-orm';
import type { GatewayEvent } from '../../adapters/gateway/gateway';
import type { Context } from '../../context';
import { postEntry } from '../ledger/entries';
import { takeOutsideRefund } from '../refunds/outside';
import { takeRefundOutcome } from '../refunds/sending';
import { refunds } from '../refunds/tables';
import { recordFailure } from './attempts';
import { takeDispute } from './chargebacks';
import { findGatewayOrder } from './payments';
import { isSettled, settle, settleCaptures } from './settle';
import type { GatewayOrderRow } from './tables';

type RefundEvent = Extract<GatewayEvent, { kind: 'refund' }>;

async function takeRefund(
  ctx: Context,
  { orderId, isBalance }: GatewayOrderRow,
  event: RefundEvent,
): Promise<void> {
  const { outcome, paymentId, amount, capture } = event;
  if (await takeRefundOutcome(ctx, outcome)) return;
  const [id = '', attempt] = event.idempotencyKey.split('-');
  const [ours] = await ctx.db.select().from(refunds).where(eq(refunds.id, id));
  if (!ours) {
    if (capture) await settle(ctx, orderId, capture, isBalance);
    return takeOutsideRefund(ctx, orderId, {
      id: outcome.id,
      paymentId,
      amount,
      failed: outcome.status === 'failed',
    });
  }
  if (outcome.status === 'pending') return;
  // The answer may have been stored since the first look.
  if (ours.gatewayRefundId === outcome.id) await takeRefundOutcome(ctx, outcome);
  else if (ours.status === 'pending' && ours.method === 'gateway' && ours.attempt === Number(attempt))
    throw new Error(`News of refund ${outcome.id} came before the gateway’s answer`);
}

/** Events come in any order. One about an order that is not the market's is dropped. */
async function takeEvent(ctx: Context, event: GatewayEvent): Promise<void> {
  if (event.kind === 'settlement') {
    await postEntry(ctx, 'settlement', event.amount, { reference: event.reference });
    return;
  }
  const gatewayOrder = await findGatewayOrder(ctx, event.gatewayOrderId);
  if (!gatewayOrder) return;
  const { orderId, isBalance } = gatewayOrder;
  switch (event.kind) {
    case 'captured':
      return settle(ctx, orderId, event.capture, isBalance);
    case 'declined':
      return recordFailure(ctx, {
        orderId,
        isBalance,
        gatewayPaymentId: event.paymentId,
        outcome: 'declined',
      });
    case 'refund':
      return takeRefund(ctx, gatewayOrder, event);
    case 'authorised':
    case 'dispute':
      if (!(await isSettled(ctx, orderId, event.paymentId))) await settleCaptures(ctx, gatewayOrder);
      if (event.kind === 'dispute') await takeDispute(ctx, event);
  }
}

export const takeGatewayEvents = (ctx: Context, stop?: AbortSignal): Promise<void> =>
  ctx.jobs.runDue('gatewayEvent', ({ event }) => takeEvent(ctx, event), stop);
