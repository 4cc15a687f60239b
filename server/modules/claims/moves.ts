import { and, eq, isNull, lte } from 'drizzle-orm';
import { DAY } from '../../../contract/calendar';
import { CLAIM_STATUSES_IN_HINDI } from '../../../contract/hindi/statuses';
import {
  CLAIM_CLOCKS,
  isFault,
  isOpen,
  mayMoveClaim,
  NEEDS_NOTE,
  type ClaimStatus,
  type Fate,
} from '../../../contract/claims';
import { sumOf } from '../../../contract/money';
import { UNDONE, type Actor } from '../../../contract/parcelMoves';
import { unitsOf } from '../../../contract/refunds';
import type { ClaimMoveRequest } from '../../../contract/requests/money';
import { only } from '../../adapters/database/database';
import { inTransaction, type Context } from '../../context';
import { forbidden, invalid, notFound, Refusal } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { undoSale } from '../orders/books';
import { moveParcels, type ParcelMove } from '../orders/moves';
import { OWN_REASONS } from '../orders/reasons';
import { lockOrder, type FullOrder, type FullParcel } from '../orders/records';
import { restock } from '../orders/restocking';
import { parcels } from '../orders/tables';
import { countReturned } from '../provenance/records';
import { unrefunded } from '../refunds/refunds';
import { announceClaim } from './letters';
import { portionClaimed } from './rights';
import { claims, type ClaimRow } from './tables';

interface Step {
  status: ClaimStatus;
  by: Actor;
  note?: string;
  goods?: Fate;
}

interface Case {
  order: FullOrder;
  parcel: FullParcel;
  claim: ClaimRow;
}

export function stepTo(
  now: Date,
  history: ClaimRow['history'],
  { status, by, note = '' }: Step,
): Pick<ClaimRow, 'status' | 'history' | 'dueAt' | 'closedAt'> {
  const days = CLAIM_CLOCKS[status]?.days;
  return {
    status,
    history: [...history, { status, by, note, at: now.toISOString() }],
    dueAt: days ? new Date(now.getTime() + days * DAY) : null,
    closedAt: isOpen({ status }) ? null : now,
  };
}

async function record(ctx: Context, claim: ClaimRow, step: Step): Promise<ClaimRow> {
  return only(
    await ctx.db
      .update(claims)
      .set(stepTo(ctx.clock.now(), claim.history, step))
      .where(eq(claims.id, claim.id))
      .returning(),
  );
}

async function closeReturn(
  ctx: Context,
  { order, parcel, claim }: Case,
  { status, goods = 'kept' }: Step,
): Promise<number> {
  let refunded = 0;
  if (status === 'refunded') {
    const back = portionClaimed(claim, await unrefunded(ctx, parcel));
    if (goods === 'restocked') await restock(ctx, parcel.lines, back.units);
    if (goods !== 'kept') await countReturned(ctx, back.units);
    const refunds = await undoSale(ctx, order, parcel, { reason: claim.reason, back, upiId: claim.upiId });
    refunded = sumOf(refunds, ({ amount }) => amount);
  }
  const isAllBack = refunded > 0 && goods !== 'kept' && unitsOf(await unrefunded(ctx, parcel)).length === 0;
  await moveParcels(ctx, order, [parcel], { status: isAllBack ? 'returned' : 'delivered', by: 'system' });
  return refunded;
}

async function move(ctx: Context, { order, parcel, claim }: Case, step: Step): Promise<void> {
  const moved = await record(ctx, claim, step);
  const isReturn = claim.reason !== 'not_arrived';
  const refunded = isReturn && !isOpen(moved) ? await closeReturn(ctx, { order, parcel, claim }, step) : 0;
  if (!isReturn && step.status === 'refunded') {
    await moveParcels(ctx, order, [parcel], { status: 'lost', by: 'system', reason: OWN_REASONS.lost.en });
  }
  // Somebody marked it delivered too soon, which must not use up the buyer's days to find a fault in it.
  if (!isReturn && step.status === 'withdrawn' && parcel.deliveredAt) {
    await ctx.db
      .update(parcels)
      .set({ deliveredAt: ctx.clock.now(), deliveredBy: 'buyer' })
      .where(eq(parcels.id, parcel.id));
  }
  await announceClaim(ctx, order, parcel, moved, refunded);
}

async function lockCase(ctx: Context, id: string): Promise<Case> {
  const read = () => ctx.db.select().from(claims).where(eq(claims.id, id));
  const [found] = await read();
  if (!found) throw notFound('request');
  const order = await lockOrder(ctx, found.orderId);
  return {
    order,
    parcel: only(order.parcels.filter((parcel) => parcel.id === found.parcelId)),
    claim: only(await read()),
  };
}

/** Returns the order's id. An admin who is the buyer acts as the buyer, and does not judge their own case. */
export const moveClaim = (
  ctx: Context,
  user: UserRow,
  id: string,
  request: ClaimMoveRequest,
): Promise<string> =>
  inTransaction(ctx, async (ctx) => {
    const { order, parcel, claim } = await lockCase(ctx, id);
    const by =
      (order.buyerId === user.id && 'buyer') ||
      (parcel.artisanId === user.id && 'artisan') ||
      (user.role === 'admin' && 'admin');
    if (!by)
      throw user.role === 'support'
        ? forbidden({
            en: 'Support can read requests, but not decide them',
            hi: 'सहायता टीम माँग देख सकती है, उस पर फ़ैसला नहीं कर सकती',
          })
        : notFound('request');
    if (!mayMoveClaim(claim, request.status, by)) {
      const [is, wanted] = [claim.status, request.status].map((status) => status.replace('_', ' '));
      throw new Refusal(409, 'bad_transition', {
        en: `This request stands as ${is}, so you cannot mark it as ${wanted}`,
        hi: `इस माँग की स्थिति “${CLAIM_STATUSES_IN_HINDI[claim.status]}” है, इसलिए आप इसे “${CLAIM_STATUSES_IN_HINDI[request.status]}” में नहीं बदल सकते`,
      });
    }
    if (NEEDS_NOTE.includes(request.status) && !request.note)
      throw invalid('note', { en: 'Please say why', hi: 'कृपया वजह बताएँ' });
    const status = request.status === 'declined' && isFault(claim.reason) ? 'disputed' : request.status;
    await move(ctx, { order, parcel, claim }, { ...request, status, by });
    return order.id;
  });

/** A parcel that is given up, or that its buyer has after all, answers the claim that it had not arrived. */
export async function closeClaimsAfter(
  ctx: Context,
  order: FullOrder,
  moved: FullParcel[],
  { status, by }: ParcelMove,
): Promise<void> {
  const outcome = UNDONE.includes(status)
    ? 'refunded'
    : status === 'delivered' && by === 'buyer' && 'withdrawn';
  if (!outcome) return;
  for (const parcel of moved) {
    const open = and(eq(claims.parcelId, parcel.id), isNull(claims.closedAt));
    for (const claim of await ctx.db.select().from(claims).where(open))
      await announceClaim(ctx, order, parcel, await record(ctx, claim, { status: outcome, by }));
  }
}

/** Moves on the claims that have been left alone for too long. */
export async function runClaimClocks(ctx: Context, stop?: AbortSignal): Promise<void> {
  const now = ctx.clock.now();
  for (const { id } of await ctx.db.select({ id: claims.id }).from(claims).where(lte(claims.dueAt, now))) {
    if (stop?.aborted) return;
    await inTransaction(ctx, async (ctx) => {
      const locked = await lockCase(ctx, id);
      const { status, dueAt } = locked.claim;
      const next = CLAIM_CLOCKS[status]?.then;
      if (next && dueAt && dueAt <= now) await move(ctx, locked, { status: next, by: 'system' });
    }).catch((err: unknown) => ctx.log.error({ err, claimId: id }, 'could not move a claim on'));
  }
}
