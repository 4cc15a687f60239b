import { and, eq, inArray } from 'drizzle-orm';
import { sumOf } from '../../../contract/money';
import { leftToRefund, unitsIn, type Portion } from '../../../contract/refunds';
import type { Units } from '../../../contract/wire/claims';
import type { Refund } from '../../../contract/wire/orders';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { notRefundable } from '../../refusals';
import type { FullParcel } from '../orders/records';
import type { OrderRow } from '../orders/tables';
import { payments, type PaymentRow } from '../payments/tables';
import { coverFor, isDisputed, leftToSend } from './cover';
import { announceRefund } from './letters';
import { refundLines, refunds, type OutsideRefundRow, type RefundRow } from './tables';

export type FullRefund = RefundRow & { lines: Refund['lines'] };

async function writeRefund(
  ctx: Context,
  order: OrderRow,
  { lines, ...refund }: Omit<typeof refunds.$inferInsert, 'createdAt'> & Pick<FullRefund, 'lines'>,
): Promise<FullRefund> {
  const { orderId, amount, paymentId = null } = refund;
  const cover = await coverFor(ctx, { orderId, paymentId, amount, chargedBack: 0, refundedOutside: 0 });
  const isHeld = leftToSend({ amount, ...cover }) > 0 && (await isDisputed(ctx, { orderId, paymentId }));
  const row = only(
    await ctx.db
      .insert(refunds)
      .values({
        ...refund,
        ...cover,
        ...(isHeld && { status: 'failed' as const }),
        createdAt: ctx.clock.now(),
      })
      .returning(),
  );
  if (lines.length > 0)
    await ctx.db.insert(refundLines).values(lines.map((line) => ({ ...line, refundId: row.id })));
  if (isHeld || row.method === 'upi') await announceRefund(ctx, order, row);
  else if (row.method === 'gateway') await ctx.jobs.send(ctx.db, 'refund', { refundId: row.id });
  return { ...row, lines };
}

/** The caller has locked the order. */
export async function refundParcel(
  ctx: Context,
  order: OrderRow,
  parcel: FullParcel,
  {
    upiId,
    isBalance,
    ...refund
  }: Pick<FullRefund, 'amount' | 'reason' | 'lines' | 'method' | 'upiId'> & Pick<PaymentRow, 'isBalance'>,
): Promise<FullRefund> {
  const values = { ...refund, orderId: order.id, parcelId: parcel.id };
  if (refund.method === 'unpaid')
    return writeRefund(ctx, order, { ...values, status: 'processed', processedAt: ctx.clock.now() });
  if (refund.method === 'upi')
    return writeRefund(ctx, order, { ...values, upiId, status: upiId ? 'pending' : 'needs_upi' });
  const applied = and(
    eq(payments.orderId, order.id),
    eq(payments.applied, true),
    eq(payments.isBalance, isBalance),
  );
  return writeRefund(ctx, order, {
    ...values,
    paymentId: only(await ctx.db.select().from(payments).where(applied)).id,
  });
}

export async function refundPayment(
  ctx: Context,
  order: OrderRow,
  { id, orderId, amount }: PaymentRow,
  reason: string,
): Promise<void> {
  await writeRefund(ctx, order, { orderId, paymentId: id, amount, reason, lines: [] });
}

const withLines = builtOnce((db, orderIds: Given<string>[]) =>
  db
    .select({ refund: refunds, line: refundLines })
    .from(refunds)
    .leftJoin(refundLines, eq(refundLines.refundId, refunds.id))
    .where(inArray(refunds.orderId, orderIds))
    .orderBy(refunds.sequence),
);

/** Also those that struck pieces off unpaid, which are no refunds to a buyer. */
export async function refundsOf({ db }: Context, orderIds: string[]): Promise<FullRefund[]> {
  const rows = await withLines(db, orderIds);
  return [...new Map(rows.map(({ refund }) => [refund.id, refund])).values()].map((refund) => ({
    ...refund,
    lines: rows.flatMap(({ line }) => (line?.refundId === refund.id ? line : [])),
  }));
}

export async function eraseRefundReasons({ db }: Context, orderIds: string[]): Promise<void> {
  await db.update(refunds).set({ reason: '', upiId: null }).where(inArray(refunds.orderId, orderIds));
}

export const refundView = (refund: FullRefund): Refund => ({
  ...refund,
  method: refund.method === 'unpaid' ? 'upi' : refund.method,
  shipping: refund.parcelId ? refund.amount - sumOf(refund.lines, ({ amount }) => amount) : 0,
  upiId: refund.upiId && refund.upiId.replace(/(?<=^.{2}).*(?=@)/, '••••'),
  reference: refund.reference ?? refund.gatewayRefundId,
  createdAt: refund.createdAt.toISOString(),
  processedAt: refund.processedAt?.toISOString() ?? null,
});

export const outsideRefundView = ({ id, amount, createdAt }: OutsideRefundRow): Refund => ({
  ...{ id, amount, parcelId: null, shipping: 0, lines: [], status: 'processed', method: 'gateway' },
  ...{ upiId: null, reference: id, createdAt: createdAt.toISOString(), processedAt: createdAt.toISOString() },
});

export const unrefunded = async (ctx: Context, parcel: FullParcel): Promise<Portion> =>
  leftToRefund(parcel, await refundsOf(ctx, [parcel.orderId]));

/** The units of this parcel that `lines` name, without shipping. Refuses more than is left. */
export function portionAskedFor(parcel: FullParcel, left: Portion, lines: Units): Portion {
  const units = new Map<string, number>();
  for (const { id, title } of parcel.lines) {
    const most = left.units.get(id) ?? 0;
    if (unitsIn(lines, id) > most) {
      throw notRefundable(
        most === 0
          ? { en: `“${title}” is already refunded`, hi: `“${title}” का रिफ़ंड पहले ही हो चुका है` }
          : {
              en: `Only ${most} of “${title}” can be refunded`,
              hi: `“${title}” के सिर्फ़ ${most} नग का रिफ़ंड हो सकता है`,
            },
      );
    }
    units.set(id, unitsIn(lines, id));
  }
  return { units, shipping: 0 };
}
