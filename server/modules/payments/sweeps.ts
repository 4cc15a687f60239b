import { and, eq, lte } from 'drizzle-orm';
import { DAY } from '../../../contract/calendar';
import { GatewayError } from '../../adapters/gateway/gateway';
import { inTransaction, type Context } from '../../context';
import { marketSettings } from '../market/marketSettings';
import { cancelIntoCart } from '../orders/moves';
import { OWN_REASONS } from '../orders/reasons';
import { lockOrder } from '../orders/records';
import { orders } from '../orders/tables';
import { settleCaptures } from './settle';
import { gatewayOrders, type GatewayOrderRow } from './tables';

/** A bank may authorise three days after the buyer paid. The fourth is a margin. */
const WATCHED = 4 * DAY;
const PAUSE = { shortest: 60_000, longest: DAY / 4 };
const MOST_IN_A_SWEEP = 60;

/** False if the gateway is down or wants fewer calls, so that the sweep leaves it alone. */
export async function askGateway(ctx: Context, gatewayOrder: GatewayOrderRow): Promise<boolean> {
  try {
    await settleCaptures(ctx, gatewayOrder);
    return true;
  } catch (err) {
    ctx.log.warn({ err, orderId: gatewayOrder.orderId }, 'could not ask the gateway about an order');
    return !(err instanceof GatewayError && err.mayPass);
  }
}

export async function expireUnpaidOrders(ctx: Context, stop?: AbortSignal): Promise<void> {
  const due = await ctx.db
    .select({ id: orders.id, gatewayOrder: gatewayOrders })
    .from(orders)
    .leftJoin(gatewayOrders, eq(gatewayOrders.orderId, orders.id))
    .where(lte(orders.expiresAt, ctx.clock.now()))
    .orderBy(orders.expiresAt);
  let isAnswering = true;
  for (const { id, gatewayOrder } of due) {
    if (stop?.aborted) return;
    if (gatewayOrder && isAnswering) isAnswering = await askGateway(ctx, gatewayOrder);
    await inTransaction(ctx, async (ctx) => {
      const order = await lockOrder(ctx, id);
      if (order.status === 'pending_payment')
        await cancelIntoCart(ctx, order, { by: 'system', reason: OWN_REASONS.cancelled.en });
    }).catch((err: unknown) => ctx.log.error({ err, orderId: id }, 'could not expire an order'));
  }
}

/** Looks for money that neither a browser nor a webhook reported. The older an order, the more seldom. */
export async function collectLatePayments(ctx: Context, stop?: AbortSignal): Promise<void> {
  const { orderExpirySeconds } = await marketSettings(ctx);
  const now = ctx.clock.now();
  const isDue = lte(gatewayOrders.nextCheckAt, now);
  const due = await ctx.db
    .select({ gatewayOrder: gatewayOrders, placedAt: orders.createdAt })
    .from(gatewayOrders)
    .innerJoin(orders, eq(orders.id, gatewayOrders.orderId))
    .where(isDue)
    .orderBy(gatewayOrders.nextCheckAt)
    .limit(MOST_IN_A_SWEEP);

  for (const { gatewayOrder, placedAt } of due) {
    if (stop?.aborted) return;
    const itself = eq(gatewayOrders.id, gatewayOrder.id);
    const age = now.getTime() - (gatewayOrder.startedAt ?? placedAt).getTime();
    const pause = Math.min(Math.max(age / 2, PAUSE.shortest), PAUSE.longest);
    // Moving the time on is what keeps another server from asking too.
    const [claimed] = await ctx.db
      .update(gatewayOrders)
      .set({ nextCheckAt: new Date(now.getTime() + pause) })
      .where(and(itself, isDue))
      .returning();
    if (!claimed) continue;
    if (!(await askGateway(ctx, gatewayOrder))) return;
    if (age > orderExpirySeconds * 1000 + WATCHED) {
      await ctx.db.update(gatewayOrders).set({ nextCheckAt: null }).where(itself);
    }
  }
}
