import { and, eq, type SQL } from 'drizzle-orm';
import { rupees } from '../../../contract/money';
import { builtOnce, insertBuiltOnce, type Given } from '../../adapters/database/builtOnce';
import type { Capture } from '../../adapters/gateway/gateway';
import { inTransaction, together, type Context } from '../../context';
import { takeBalance } from '../commissions/balance';
import { postPayment } from '../ledger/ledger';
import { sendMail } from '../mail/outbox';
import { seeOrder } from '../orders/letters';
import { moveParcels } from '../orders/moves';
import { lockOrder } from '../orders/records';
import { amountDue } from '../orders/stages';
import { refundPayment } from '../refunds/refunds';
import { gatewayOrders, payments, type GatewayOrderRow } from './tables';

export const gatewayOrderOf = (
  orderId: string | Given<string>,
  isBalance: boolean | Given<boolean>,
): SQL | undefined => and(eq(gatewayOrders.orderId, orderId), eq(gatewayOrders.isBalance, isBalance));

const addPayment = insertBuiltOnce(payments, (insert) => insert.onConflictDoNothing().returning());

const stopChecking = builtOnce((db, orderId: Given<string>, isBalance: Given<boolean>) =>
  db.update(gatewayOrders).set({ nextCheckAt: null }).where(gatewayOrderOf(orderId, isBalance)),
);

/**
 * Takes in money that the gateway has captured, once, however often and by whichever way it is reported.
 * It counts if the order waits for exactly that payment. Any other payment goes back whole.
 */
export const settle = (ctx: Context, orderId: string, capture: Capture, isBalance = false): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const { paymentId, amount } = capture;
    const order = await lockOrder(ctx, orderId);
    const applied = isBalance === (order.status !== 'pending_payment') && amount === amountDue(order.parcels);
    const [payment] = await addPayment(ctx.db, {
      orderId,
      gatewayPaymentId: paymentId,
      amount,
      applied,
      isBalance,
      createdAt: ctx.clock.now(),
    });
    if (!payment) return;

    await together(ctx, (ctx) => [
      stopChecking(ctx.db, orderId, isBalance),
      postPayment(ctx, orderId, capture),
    ]);
    if (applied && isBalance) return takeBalance(ctx, order);
    if (applied) return moveParcels(ctx, order, order.parcels, { status: 'confirmed', by: 'system' });

    await refundPayment(ctx, order, payment, 'The order was not waiting for this payment');
    await sendMail(ctx, order.buyerId, {
      subject: {
        en: `We are refunding your payment for order ${order.number}`,
        hi: `हम ऑर्डर ${order.number} का आपका भुगतान लौटा रहे हैं`,
      },
      paragraphs: [
        {
          en: `Your payment of ${rupees(amount)} reached us when the order was no longer waiting for it. All of it is going back the way you paid.`,
          hi: `आपका ${rupees(amount)} का भुगतान हमें तब मिला जब इस ऑर्डर पर भुगतान बाकी नहीं था। पूरी रकम उसी तरीके से वापस आएगी जिससे आपने भुगतान किया था।`,
        },
      ],
      ...seeOrder(order),
    });
  });

/** Settles what the gateway holds for an order, although no browser came back to say so. */
export async function settleCaptures(
  ctx: Context,
  { id, orderId, isBalance }: GatewayOrderRow,
): Promise<void> {
  for (const capture of (await ctx.gateway?.captures(id)) ?? [])
    await settle(ctx, orderId, capture, isBalance);
}

export const isSettled = async ({ db }: Context, orderId: string, paymentId: string): Promise<boolean> =>
  (await db.$count(payments, and(eq(payments.orderId, orderId), eq(payments.gatewayPaymentId, paymentId)))) >
  0;
