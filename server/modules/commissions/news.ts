import type { Side } from '../../../contract/conversations';
import type { MessageEvent } from '../../../contract/messageEvents';
import type { Status } from '../../../contract/parcelMoves';
import type { Context } from '../../context';
import { postMessage, type NewMessage } from '../conversations/messages';
import type { ParcelMove } from '../orders/moves';
import type { FullOrder } from '../orders/records';
import { changeCommission, commissionsOfOrders } from './records';
import type { CommissionRow } from './tables';

/** Puts a step of a commission into its conversation. */
export async function tell(
  ctx: Context,
  { id, conversationId }: CommissionRow,
  by: Side,
  kind: MessageEvent['kind'],
  said: Pick<NewMessage, 'text' | 'photos'> = {},
): Promise<void> {
  await postMessage(ctx, conversationId, by, { ...said, event: { kind, commissionId: id } });
}

const NEWS: Partial<Record<Status, MessageEvent['kind']>> = {
  confirmed: 'paid',
  shipped: 'shipped',
  cancelled: 'cancelled',
};

/** What a move of its parcel means for a commission. */
export async function followMove(ctx: Context, order: FullOrder, { status, by }: ParcelMove): Promise<void> {
  const kind = NEWS[status];
  const [commission] = await commissionsOfOrders(ctx, [order.id]);
  if (!kind || !commission) return;
  if (commission.dueAt) await changeCommission(ctx, commission, { dueAt: null });
  await tell(ctx, commission, by === 'artisan' ? 'artisan' : 'shopper', kind);
}
