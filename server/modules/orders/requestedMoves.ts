import { mayMove, STATUSES, type Actor, type Status } from '../../../contract/parcelMoves';
import type { MoveRequest } from '../../../contract/requests/orders';
import { inTransaction, type Context } from '../../context';
import { forbidden, invalid, notFound } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { closeClaimsAfter } from '../claims/moves';
import { cancelLines, checkRefund } from './cancelling';
import { cancelIntoCart, moveParcels } from './moves';
import { lockOrder, type FullOrder } from './records';
import { parcelsSeenBy } from './views';

const PEOPLE: Actor[] = ['buyer', 'artisan', 'admin'];

const everMovesTo = (to: Status, actor: Actor): boolean => STATUSES.some((from) => mayMove(from, to, actor));

/** The part in which a person who can see the order asks for this move. An admin may also be its buyer. */
function partOf(user: UserRow, order: FullOrder, to: Status): Actor {
  const parts: Actor[] = [];
  if (order.buyerId === user.id) parts.push('buyer');
  else if (user.role === 'artisan') parts.push('artisan');
  if (user.role === 'admin') parts.push('admin');

  const able = parts.find((part) => everMovesTo(to, part));
  if (able) return able;
  const [first] = parts;
  if (!first)
    throw forbidden({
      en: 'Support can read orders, but not change them',
      hi: 'सहायता टीम ऑर्डर देख सकती है, बदल नहीं सकती',
    });
  if (PEOPLE.some((other) => everMovesTo(to, other)))
    throw forbidden({
      en: 'Only the parcel’s artisan can do this',
      hi: 'यह काम सिर्फ़ इस पार्सल के कारीगर कर सकते हैं',
    });
  return first;
}

/** Without a `parcelId`, moves all of the caller's parcels that can go: a buyer cancels whatever has not shipped. */
export const requestMove = (
  ctx: Context,
  user: UserRow,
  orderId: string,
  request: MoveRequest,
): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const { parcelId, returnToCart, lines, expectedRefund, ...move } = request;
    const order = await lockOrder(ctx, orderId);
    const named = parcelsSeenBy(user, order).filter(({ id }) => !parcelId || id === parcelId);
    if (named.length === 0) throw notFound('parcel');

    const by = partOf(user, order, move.status);
    if (lines) {
      if (move.status !== 'cancelled')
        throw invalid('lines', {
          en: 'Only cancelling can be done for part of a parcel',
          hi: 'पार्सल के एक हिस्से को सिर्फ़ रद्द किया जा सकता है',
        });
      return cancelLines(ctx, order, named, lines, { ...move, by, userId: user.id });
    }
    const isUnpaid = order.status === 'pending_payment';
    if (isUnpaid && returnToCart && move.status === 'cancelled')
      return cancelIntoCart(ctx, order, { ...move, by, userId: user.id });

    // One payment covers the whole order, so until it is made the parcels stay together.
    const asked = isUnpaid ? order.parcels : named;
    const able = asked.filter(({ status }) => mayMove(status, move.status, by));
    if (move.status === 'cancelled' && able.length > 0 && expectedRefund !== undefined)
      await checkRefund(ctx, able, by, expectedRefund);
    await moveParcels(ctx, order, able.length > 0 ? able : named, { ...move, by, userId: user.id });
    await closeClaimsAfter(ctx, order, able, { ...move, by });
  });
