import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { only } from '../../adapters/database/database';
import { inTransaction, type Context } from '../../context';
import { post } from '../ledger/ledger';
import { lockOrder } from '../orders/records';
import type { PaymentRow } from '../payments/tables';
import { coverFor, isDisputed, leftToSend } from './cover';
import { announceRefund } from './letters';
import { refunds, type RefundRow } from './tables';

/** Nobody is sending these, so what is left to send of them may still change. */
const STUCK: RefundRow['status'][] = ['failed', 'needs_upi'];

function book(ctx: Context, event: 'refund' | 'refund_failed', refund: RefundRow): Promise<boolean> {
  const { orderId, parcelId, amount, method, reference } = refund;
  const sign = event === 'refund' ? 1 : -1;
  return post(
    ctx,
    event,
    { orderId, parcelId, note: reference ?? '' },
    {
      buyer_funds: sign * amount,
      [method === 'upi' ? 'bank' : 'gateway']: -sign * leftToSend(refund),
      chargebacks: -sign * refund.chargedBack,
      outside_refunds: -sign * refund.refundedOutside,
    },
  );
}

/** The changes that complete a refund of which nothing is left to send. */
export const asCovered = ({ chargedBack }: RefundRow): Partial<RefundRow> => ({
  status: 'processed',
  method: chargedBack > 0 ? 'chargeback' : 'gateway',
  gatewayRefundId: null,
  problem: '',
});

async function withCover(ctx: Context, refund: RefundRow): Promise<Partial<RefundRow>> {
  if (!STUCK.includes(refund.status)) return {};
  const cover = await coverFor(ctx, refund);
  const covered = { ...refund, ...cover };
  return leftToSend(covered) > 0 ? cover : { ...cover, ...asCovered(covered) };
}

type Changes = Partial<RefundRow> | undefined;
type Step = (refund: RefundRow, ctx: Context) => Promise<Changes> | Changes;

/**
 * The only way that a refund changes, with the ledger and the letters that follow from it. `step` sees it with its order
 * locked, and returns its changes, or nothing to leave it. False if there is no such refund.
 */
export const advanceRefund = (ctx: Context, which: SQL, step: Step): Promise<boolean> =>
  inTransaction(ctx, async (ctx) => {
    const read = () => ctx.db.select().from(refunds).where(which);
    const [found] = await read();
    if (!found) return false;
    const order = await lockOrder(ctx, found.orderId);
    const [was] = await read();
    if (!was) return false;
    const stepped = await step(was, ctx);
    if (!stepped) return true;

    const changes = { ...stepped, ...(await withCover(ctx, { ...was, ...stepped })) };
    const processedAt = changes.status === 'processed' ? ctx.clock.now() : null;
    const refund = only(
      await ctx.db
        .update(refunds)
        .set({ ...changes, processedAt })
        .where(eq(refunds.id, was.id))
        .returning(),
    );
    if (was.status === 'processed') await book(ctx, 'refund_failed', was);
    if (refund.status === 'processed') await book(ctx, 'refund', refund);
    if (refund.status !== was.status || refund.upiId !== was.upiId)
      await announceRefund(ctx, order, refund, was.upiId);
    return true;
  });

/** For when more of a payment has gone back past the market. The caller has locked the order. */
export async function coverStuckRefunds(ctx: Context, { id, orderId }: PaymentRow): Promise<void> {
  const stuck = and(eq(refunds.orderId, orderId), eq(refunds.paymentId, id), inArray(refunds.status, STUCK));
  for (const refund of await ctx.db.select().from(refunds).where(stuck).orderBy(refunds.sequence))
    await advanceRefund(ctx, eq(refunds.id, refund.id), () => ({}));
}

/** The step that gives a failed refund to the gateway again, under a new idempotency key. */
export async function sendAgain({ id, attempt }: RefundRow, ctx: Context): Promise<Partial<RefundRow>> {
  await ctx.jobs.send(ctx.db, 'refund', { refundId: id });
  return { status: 'pending', attempt: attempt + 1, gatewayRefundId: null };
}

/** Sends what is left of the refunds that waited for a payment's disputes. The caller has locked the order. */
export async function resumeRefunds(ctx: Context, { id, orderId }: PaymentRow): Promise<void> {
  if (await isDisputed(ctx, { orderId, paymentId: id })) return;
  const failed = and(eq(refunds.orderId, orderId), eq(refunds.paymentId, id), eq(refunds.status, 'failed'));
  for (const refund of await ctx.db.select().from(refunds).where(failed))
    await advanceRefund(ctx, eq(refunds.id, refund.id), sendAgain);
}
