import { threadPath } from '../../../contract/conversations';
import type { Order, Stages } from '../../../contract/wire/orders';
import { settings } from '../../lib/settings';

/** A commission is alone in its order. */
export const stagesIn = ({ parcels }: Order): Stages | null => parcels[0]?.stages ?? null;

export const paymentPage = (orderId: string): string =>
  `${settings.razorpay ? '/payment' : '/mock-payment'}?order=${orderId}`;

/** Where a buyer goes next with this order: to pay it, to its confirmation, or to its commission's conversation. */
export function nextStep(order: Order): string {
  const { id, due, paymentMethod } = order;
  if (due > 0 || order.status === 'pending_payment') return paymentPage(id);
  const stages = stagesIn(order);
  if (stages)
    return stages.commission
      ? threadPath('shopper', stages.commission.conversationId)
      : `/orders?order=${id}`;
  return `${paymentMethod === 'cod' ? '/order-success' : '/payment-success'}?order=${id}`;
}
