import { DAY } from '../../../contract/calendar';
import { COMMISSION_DAYS, type Act } from '../../../contract/commissions';
import type { ChangeRequest, ProgressRequest } from '../../../contract/requests/commissions';
import { only } from '../../adapters/database/database';
import { inTransaction, type Context } from '../../context';
import { Refusal } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { moveParcels } from '../orders/moves';
import { lockOrder, type FullOrder, type FullParcel } from '../orders/records';
import { allowDays, markShowing } from '../orders/showing';
import { freeParcels } from '../workbench/slots';
import { askForApproval, passOnChange } from './letters';
import { tell } from './news';
import { changeCommission, findStanding } from './records';
import { checkMayAct } from './rights';
import type { CommissionRow } from './tables';

interface Work {
  commission: CommissionRow;
  order: FullOrder;
  parcel: FullParcel;
}

async function lockWork(ctx: Context, user: UserRow, id: string, act: Act): Promise<Work> {
  const found = await findStanding(ctx, user, id);
  checkMayAct(act, user, found);
  const order = await lockOrder(ctx, found.commission.orderId ?? '');
  const standing = await findStanding(ctx, user, id);
  checkMayAct(act, user, standing);
  return { commission: standing.commission, order, parcel: only(order.parcels) };
}

/** The first photos begin the work, if the artisan has not said so yet. */
export const reportProgress = (
  ctx: Context,
  artisan: UserRow,
  id: string,
  { isFinished, ...said }: ProgressRequest,
): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const { commission, order, parcel } = await lockWork(ctx, artisan, id, 'report');
    if (parcel.status === 'confirmed')
      await moveParcels(ctx, order, [parcel], { status: 'in_making', by: 'artisan', userId: artisan.id });
    if (!isFinished) return tell(ctx, commission, 'artisan', 'progress', said);

    const shownAt = ctx.clock.now();
    const dueAt = new Date(shownAt.getTime() + COMMISSION_DAYS.reminder * DAY);
    await freeParcels(ctx, [parcel]);
    await markShowing(ctx, parcel, { shownAt });
    await changeCommission(ctx, commission, { photos: said.photos, dueAt, isReminded: false });
    await askForApproval(ctx, commission, order, COMMISSION_DAYS.reminder + COMMISSION_DAYS.lapse);
    await tell(ctx, commission, 'artisan', 'ready', said);
  });

export const approve = (ctx: Context, buyer: UserRow, id: string): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const { commission, parcel } = await lockWork(ctx, buyer, id, 'approve');
    await markShowing(ctx, parcel, { approvedAt: ctx.clock.now() });
    await tell(ctx, commission, 'shopper', 'approved');
  });

export const askForChange = (ctx: Context, buyer: UserRow, id: string, said: ChangeRequest): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const { commission, order, parcel } = await lockWork(ctx, buyer, id, 'askForChange');
    if (commission.changesAsked >= commission.changes)
      throw new Refusal(409, 'limit_reached', {
        en: 'The quote includes no more changes. You can approve the piece, cancel it, or write to the artisan.',
        hi: 'कोटेशन में और बदलाव शामिल नहीं हैं। आप चीज़ मंज़ूर कर सकते हैं, रद्द कर सकते हैं, या कारीगर को लिख सकते हैं।',
      });
    await markShowing(ctx, parcel, { shownAt: null });
    await allowDays(ctx, parcel, COMMISSION_DAYS.change);
    await changeCommission(ctx, commission, { changesAsked: commission.changesAsked + 1, dueAt: null });
    await passOnChange(ctx, commission, order);
    await tell(ctx, commission, 'shopper', 'changeAsked', said);
  });
