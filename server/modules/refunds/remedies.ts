import { and, eq, inArray, or, sql } from 'drizzle-orm';
import type { Paging } from '../../../contract/requests/fields';
import type { RefundRemedy } from '../../../contract/requests/money';
import type { WaitingRefund } from '../../../contract/wire/money';
import type { Page } from '../../../contract/wire/shapes';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { gathering } from '../../gathering';
import { invalid, notFound, Refusal } from '../../refusals';
import type { Words } from '../../words';
import type { UserRow } from '../accounts/tables';
import { owedTo } from '../ledger/ledger';
import { orders, parcels } from '../orders/tables';
import { coverFor, isDisputed, leftToSend } from './cover';
import { advanceRefund, sendAgain } from './progress';
import { refundView } from './refunds';
import { refunds, type RefundRow } from './tables';

export const waitsForAdmin = or(
  eq(refunds.status, 'failed'),
  and(eq(refunds.status, 'pending'), eq(refunds.method, 'upi')),
);

const notNow = (message: Words): Refusal => new Refusal(409, 'bad_transition', message);

/** Why sending it now could pay the buyer twice. */
async function cautionFor(ctx: Context, refund: RefundRow): Promise<WaitingRefund['caution']> {
  if (await isDisputed(ctx, refund)) return 'disputed';
  return leftToSend({ ...refund, ...(await coverFor(ctx, refund)) }) < leftToSend(refund) ? 'repaid' : null;
}

export async function listWaitingRefunds(
  market: Context,
  reader: UserRow,
  paging: Paging,
): Promise<Page<WaitingRefund>> {
  const ctx = gathering(market);
  const { db } = ctx;
  const which = or(waitsForAdmin, eq(refunds.status, 'needs_upi'));
  const rows = await db
    .select({ refund: refunds, order: orders, artisanId: parcels.artisanId })
    .from(refunds)
    .innerJoin(orders, eq(orders.id, refunds.orderId))
    .leftJoin(parcels, eq(parcels.id, refunds.parcelId))
    .where(which)
    .orderBy(sql`${refunds.status} = 'needs_upi'`, refunds.sequence)
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const cautions = await Promise.all(rows.map(({ refund }) => cautionFor(ctx, refund)));
  const owed = await Promise.all(
    rows.map(async ({ refund, artisanId }) => (!refund.paymentId && artisanId ? owedTo(ctx, artisanId) : 0)),
  );
  const items = rows.map(({ refund, order }, at) => ({
    ...refundView({ ...refund, lines: [] }),
    ...{ orderId: order.id, number: order.number, buyer: order.address.name, problem: refund.problem },
    amount: leftToSend(refund),
    caution: cautions[at] ?? null,
    shopOwes: Math.max(-(owed[at] ?? 0), 0),
    ...(reader.role === 'admin' && { upiId: refund.upiId }),
  }));
  return pageOf(items, await db.$count(refunds, which), paging);
}

/** Only the buyer says where their money goes, and may correct it until it has gone. */
export async function giveUpiId(ctx: Context, buyerId: string, id: string, upiId: string): Promise<void> {
  const theirs = inArray(
    refunds.orderId,
    ctx.db.select({ id: orders.id }).from(orders).where(eq(orders.buyerId, buyerId)),
  );
  const isFound = await advanceRefund(ctx, sql`${eq(refunds.id, id)} and ${theirs}`, ({ method, status }) => {
    if (method !== 'upi' || status === 'processed')
      throw notNow({
        en: 'This refund is not waiting for a UPI id',
        hi: 'इस रिफ़ंड के लिए UPI आईडी की ज़रूरत नहीं है',
      });
    return { upiId, status: 'pending' };
  });
  if (!isFound) throw notFound('refund');
}

export async function remedyRefund(
  ctx: Context,
  id: string,
  { way, reference }: RefundRemedy,
): Promise<void> {
  const isFound = await advanceRefund(ctx, eq(refunds.id, id), async (refund, ctx) => {
    const isReadyForUpi = refund.method === 'upi' && refund.status === 'pending';
    if (way === 'paid') {
      if (!isReadyForUpi)
        throw notNow({
          en: 'This refund is not waiting to be sent by UPI',
          hi: 'यह रिफ़ंड UPI से भेजे जाने के इंतज़ार में नहीं है',
        });
      if (!reference)
        throw invalid('reference', { en: 'Give the transfer’s reference', hi: 'ट्रांसफ़र का रेफ़रेंस नंबर दें' });
      return { status: 'processed', reference };
    }
    // An id that the bank rejects is asked for again.
    if (way === 'upi' && isReadyForUpi) return { status: 'needs_upi', upiId: null };
    if (refund.status !== 'failed')
      throw notNow({ en: 'This refund has not failed', hi: 'यह रिफ़ंड नाकाम नहीं हुआ है' });
    if (await isDisputed(ctx, refund))
      throw notNow({
        en: 'This payment is disputed at the buyer’s bank. The refund goes by itself once that is decided.',
        hi: 'इस भुगतान पर खरीदार के बैंक में विवाद चल रहा है। फ़ैसला होते ही रिफ़ंड अपने आप चला जाएगा।',
      });
    if (way === 'upi') return { status: 'needs_upi', method: 'upi', gatewayRefundId: null };
    return sendAgain(refund, ctx);
  });
  if (!isFound) throw notFound('refund');
}
