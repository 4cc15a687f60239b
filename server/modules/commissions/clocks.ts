import { and, eq, lte } from 'drizzle-orm';
import { DAY } from '../../../contract/calendar';
import { COMMISSION_DAYS } from '../../../contract/commissions';
import { inTransaction, type Context } from '../../context';
import { moveParcels } from '../orders/moves';
import { OWN_REASONS } from '../orders/reasons';
import { lockOrder } from '../orders/records';
import { askGateway } from '../payments/sweeps';
import { gatewayOrders } from '../payments/tables';
import { askForApproval } from './letters';
import { tell } from './news';
import { changeCommission } from './records';
import { commissions } from './tables';

/** Reminds a buyer who leaves a finished piece waiting, and ends the commission once that reminder has had its time. */
export async function runCommissionClocks(ctx: Context, stop?: AbortSignal): Promise<void> {
  const now = ctx.clock.now();
  const isDue = lte(commissions.dueAt, now);
  const due = await ctx.db
    .select({ id: commissions.id, orderId: commissions.orderId, balance: gatewayOrders })
    .from(commissions)
    .leftJoin(gatewayOrders, and(eq(gatewayOrders.orderId, commissions.orderId), gatewayOrders.isBalance))
    .where(isDue);
  for (const { id, orderId, balance } of due) {
    if (stop?.aborted) return;
    // A buyer who has paid must not lose their deposit to a gateway that does not answer.
    if (balance && !(await askGateway(ctx, balance))) continue;
    await inTransaction(ctx, async (ctx) => {
      const order = await lockOrder(ctx, orderId ?? '');
      const [commission] = await ctx.db
        .select()
        .from(commissions)
        .where(and(eq(commissions.id, id), isDue));
      if (!commission) return;
      if (commission.isReminded) {
        const reason = OWN_REASONS.cancelled.en;
        return moveParcels(ctx, order, order.parcels, { status: 'cancelled', by: 'system', reason });
      }
      const dueAt = new Date(now.getTime() + COMMISSION_DAYS.lapse * DAY);
      await changeCommission(ctx, commission, { dueAt, isReminded: true });
      await askForApproval(ctx, commission, order, COMMISSION_DAYS.lapse);
      await tell(ctx, commission, 'artisan', 'reminded');
    }).catch((err: unknown) => ctx.log.error({ err, orderId }, 'could not follow up a commission'));
  }
}
