import { rupees } from '../../../contract/money';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { t } from '../../lib/i18n/inner';

/** What undoing a parcel does to the buyer's money, said before anyone confirms it. */
export function costOfUndoing(order: Order, { status, left, stages }: Parcel): string {
  if (order.paymentMethod !== 'online' || status === 'pending_payment') return t.orders.nothingPaid;
  const back = stages?.held ?? left.amount;
  return back > 0 ? t.orders.willRefund(rupees(back)) : t.orders.alreadyRefunded;
}

/** The same, when it is the buyer who cancels. */
export function costToBuyer(order: Order, parcel: Parcel): string {
  const { held = 0, backIfBuyerCancels: back = 0 } = parcel.stages ?? {};
  if (back === held) return costOfUndoing(order, parcel);
  return t.stages.forfeits(rupees(held - back), back > 0 ? rupees(back) : undefined);
}
