import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { sumOf } from '../../../contract/money';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import type { Context } from '../../context';
import { gathered } from '../../gathering';
import { chargebacks } from '../payments/tables';
import { outsideRefunds, refunds, type OutsideRefundRow, type RefundRow } from './tables';

// Money can reach a buyer past the market: their bank takes it back, or someone refunds it in the gateway's dashboard.
// That covers the market's own refunds of the same payment, so that nobody is repaid twice.

type Cover = Pick<RefundRow, 'chargedBack' | 'refundedOutside'>;
type OfPayment = Pick<RefundRow, 'orderId' | 'paymentId'>;

export const leftToSend = (refund: Cover & { amount: number }): number =>
  refund.amount - refund.chargedBack - refund.refundedOutside;

type Repayments = typeof chargebacks | typeof outsideRefunds | typeof refunds;

const ofOrders = (table: Repayments, all: OfPayment[]): SQL =>
  inArray(
    table.orderId,
    all.map(({ orderId }) => orderId),
  );

const byPayment =
  <Row extends OfPayment>(rows: Row[]) =>
  ({ paymentId }: OfPayment): Row[] =>
    rows.filter((row) => row.paymentId === paymentId);

const disputesOf = gathered(async ({ db }, all: OfPayment[]) =>
  byPayment(await db.select().from(chargebacks).where(ofOrders(chargebacks, all))),
);
const outsideOf = gathered(async ({ db }, all: OfPayment[]) =>
  byPayment(await db.select().from(outsideRefunds).where(ofOrders(outsideRefunds, all))),
);
const ownOf = gathered(async ({ db }, all: OfPayment[]) =>
  byPayment(await db.select().from(refunds).where(ofOrders(refunds, all))),
);

/** While the buyer's bank may still take a payment back, none of it is refunded. */
export const isDisputed = async (ctx: Context, payment: OfPayment): Promise<boolean> =>
  payment.paymentId !== null && (await disputesOf(ctx, payment)).some(({ status }) => status === 'open');

/** What has gone back of a payment in those ways, and covers no refund yet. The caller has locked the order. */
export async function spareCover(ctx: Context, orderId: string, paymentId: string): Promise<Cover> {
  const payment = { orderId, paymentId };
  const disputes = await disputesOf(ctx, payment);
  const outside = await outsideOf(ctx, payment);
  const own = await ownOf(ctx, payment);
  return {
    chargedBack:
      sumOf(disputes, ({ status, amount }) => (status === 'lost' ? amount : 0)) -
      sumOf(own, ({ chargedBack }) => chargedBack),
    refundedOutside:
      sumOf(outside, ({ failed, amount }) => (failed ? 0 : amount)) -
      sumOf(own, ({ refundedOutside }) => refundedOutside),
  };
}

/** A refund's cover, with all that is spare added. Only for one that neither the gateway nor an admin may be sending. */
export async function coverFor(ctx: Context, refund: Cover & OfPayment & { amount: number }): Promise<Cover> {
  const { orderId, paymentId, chargedBack, refundedOutside } = refund;
  if (!paymentId) return { chargedBack, refundedOutside };
  const spare = await spareCover(ctx, orderId, paymentId);
  const byBank = Math.min(spare.chargedBack, leftToSend(refund));
  const byHand = Math.min(Math.max(spare.refundedOutside, 0), leftToSend(refund) - byBank);
  return { chargedBack: chargedBack + byBank, refundedOutside: refundedOutside + byHand };
}

export const outsideRefundsOf = builtOnce((db, orderIds: Given<string>[]) =>
  db
    .select()
    .from(outsideRefunds)
    .where(and(inArray(outsideRefunds.orderId, orderIds), eq(outsideRefunds.failed, false)))
    .orderBy(outsideRefunds.createdAt, outsideRefunds.id),
);

/** The refunds made at the gateway, each less the part of it that one of the market's `own` shows. */
export function beyondOwn(made: OutsideRefundRow[], own: RefundRow[]): OutsideRefundRow[] {
  return made.flatMap((refund, at) => {
    const isItsPayment = ({ paymentId }: { paymentId: string | null }) => paymentId === refund.paymentId;
    const soFar = sumOf(made.slice(0, at + 1).filter(isItsPayment), ({ amount }) => amount);
    const shown = sumOf(own.filter(isItsPayment), ({ refundedOutside }) => refundedOutside);
    return soFar > shown ? { ...refund, amount: Math.min(refund.amount, soFar - shown) } : [];
  });
}

export const outsideRefundsBeyond = async (
  { db }: Context,
  orderIds: string[],
  own: RefundRow[],
): Promise<OutsideRefundRow[]> => beyondOwn(await outsideRefundsOf(db, orderIds), own);
