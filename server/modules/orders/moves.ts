import { mayMove, orderStatus, RESTOCKED, type Actor, type Status } from '../../../contract/parcelMoves';
import { together, type Context } from '../../context';
import { badTransition, balanceUnpaid } from '../../refusals';
import { lockCart, returnToCart } from '../cart/cart';
import { followMove } from '../commissions/news';
import { issueInvoice } from '../documents/issuing';
import { freeParcels } from '../workbench/slots';
import { followParcel } from '../provenance/records';
import { bookMove } from './books';
import { announce } from './letters';
import {
  addToHistory,
  byArtisan,
  changeOrders,
  changeParcels,
  type FullOrder,
  type FullParcel,
} from './records';
import { restock } from './restocking';
import { isStaged, lacksBalance } from './stages';

export interface ParcelMove {
  status: Status;
  by: Actor;
  userId?: string;
  reason?: string;
  carrier?: string;
  trackingNumber?: string;
  refused?: boolean;
}

async function record(ctx: Context, order: FullOrder, moving: FullParcel[], move: ParcelMove): Promise<void> {
  const { status, by, userId, reason, carrier, trackingNumber } = move;
  const at = ctx.clock.now();
  const ids = moving.map(({ id }) => id);
  const changes = {
    status,
    ...(status === 'confirmed' && { confirmedAt: at }),
    ...(status === 'shipped' && {
      carrier: carrier || null,
      trackingNumber: trackingNumber || null,
      shippedAt: at,
    }),
    // A parcel is delivered again when a return closes, which must not open a new window.
    ...(status === 'delivered' &&
      moving.every(({ deliveredAt }) => !deliveredAt) && { deliveredAt: at, deliveredBy: by }),
    ...(status === 'returned_to_sender' &&
      move.refused &&
      order.paymentMethod === 'cod' && { refusedAt: at }),
  };
  const after = order.parcels.map((parcel) => (ids.includes(parcel.id) ? { status } : parcel));
  await together(ctx, ({ db }) => [
    changeParcels(db, ids, changes),
    addToHistory(db, ...ids.map((parcelId) => ({ parcelId, status, by, userId, reason, at }))),
    changeOrders(db, [order.id], { status: orderStatus(after), expiresAt: null }),
  ]);
}

/** The only way that a parcel changes status, with all that follows from it. The caller has locked the order. */
export async function moveParcels(
  ctx: Context,
  order: FullOrder,
  moving: FullParcel[],
  move: ParcelMove,
): Promise<void> {
  for (const { status } of moving)
    if (!mayMove(status, move.status, move.by)) throw badTransition(status, move.status);
  if (move.status === 'shipped' && moving.some(lacksBalance)) throw balanceUnpaid(order.number);
  await record(ctx, order, moving, move);
  if (RESTOCKED.includes(move.status))
    await restock(
      ctx,
      moving.flatMap((parcel) => parcel.lines),
    );
  if (move.status === 'shipped' || move.status === 'cancelled') await freeParcels(ctx, moving);
  let refunded = 0;
  for (const parcel of byArtisan(moving)) {
    refunded += await bookMove(ctx, order, parcel, move);
    await together(ctx, (ctx) => [
      move.status === 'confirmed' && issueInvoice(ctx, order, parcel),
      followParcel(ctx, parcel, move.status),
    ]);
  }
  await announce(ctx, order, moving, move, refunded);
  if (moving.some(isStaged)) await followMove(ctx, order, move);
}

/** Cancels an unpaid order, and puts its lines back in the buyer's cart. The caller has locked the order. */
export async function cancelIntoCart(
  ctx: Context,
  order: FullOrder,
  move: Omit<ParcelMove, 'status'>,
): Promise<void> {
  await lockCart(ctx, order.buyerId);
  await moveParcels(ctx, order, order.parcels, { ...move, status: 'cancelled' });
  if (!order.parcels.some(isStaged)) await returnToCart(ctx, order);
}
