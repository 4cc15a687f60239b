import { DAY } from '../../contract/calendar';
import type { ClaimReason } from '../../contract/claims';
import { only } from '../adapters/database/database';
import type { MovableClock } from '../adapters/clock';
import type { Context } from '../context';
import { openClaim } from '../modules/claims/asking';
import { moveClaim } from '../modules/claims/moves';
import { claimsOf } from '../modules/claims/records';
import { postEntry } from '../modules/ledger/entries';
import { readOrder } from '../modules/orders/records';
import { requestMove } from '../modules/orders/requestedMoves';
import { payments } from '../modules/payments/tables';
import { listDues, makeBatch } from '../modules/payouts/batches';
import { getBatches, recordPaid } from '../modules/payouts/payouts';
import { sumOf } from '../../contract/money';
import { buy, type Buyer, type Ware } from './trade';

/** A month ago the gateway settled, and the artisans were paid. Today one has a return to answer, and another is in a dispute. */
export async function keepBooks(
  ctx: Context,
  clock: MovableClock,
  today: Date,
  buyer: Buyer | undefined,
  wares: Ware[],
): Promise<void> {
  const daysAgo = (days: number) => clock.set(new Date(today.getTime() - days * DAY));
  daysAgo(30);
  const captured = (await ctx.db.select().from(payments)).filter(({ createdAt }) => createdAt < clock.now());
  await postEntry(
    ctx,
    'settlement',
    sumOf(captured, ({ amount }) => amount),
    { reference: 'DEMO-SETTLEMENT' },
  );
  if ((await listDues(ctx)).some(({ available }) => available > 0)) {
    for (const { id, number } of only(await getBatches(ctx, [await makeBatch(ctx, {})])).payouts)
      await recordPaid(ctx, id, `DEMO${number}`);
  }

  const [returned, disputed] = [wares[0], wares.slice(1).find(({ card }) => !card.leadDays)];
  if (!buyer || !returned || !disputed) return;
  const askBack = async (ware: Ware, days: number, reason: ClaimReason, note: string): Promise<string> => {
    const onTheWay = reason === 'late' ? 24 : 5;
    daysAgo(days + onTheWay + 3);
    const orderId = await buy(ctx, buyer, [ware]);
    daysAgo(days + onTheWay + 2);
    await requestMove(ctx, ware.maker, orderId, {
      status: 'shipped',
      carrier: 'India Post',
      trackingNumber: `DEMO10000000${days}`,
    });
    daysAgo(days + 2);
    await requestMove(ctx, ware.maker, orderId, { status: 'delivered' });
    daysAgo(days + 0.2);
    const { id: parcelId } = only((await readOrder(ctx, orderId)).parcels);
    await openClaim(ctx, buyer.user.id, { orderId, parcelId, reason, note });
    return only(await claimsOf(ctx, [orderId])).id;
  };

  await askBack(returned, 0, 'changed_mind', 'It is lovely, but too tall for my shelf.');
  const claimId = await askBack(disputed, 1, 'late', 'It came after the wedding that it was meant for.');
  daysAgo(0.5);
  const note = 'I sent it the day after the order. The delay was the post’s.';
  await moveClaim(ctx, disputed.maker, claimId, { status: 'declined', note });
}
