import { needsPhotos } from '../../../contract/claims';
import { unitsOf } from '../../../contract/refunds';
import type { ClaimRequest } from '../../../contract/requests/money';
import { only } from '../../adapters/database/database';
import { inTransaction, type Context } from '../../context';
import { invalid, notFound, Refusal } from '../../refusals';
import { checkPicturesOwned } from '../images/images';
import { moveParcels } from '../orders/moves';
import { lockOrder } from '../orders/records';
import { isStaged } from '../orders/stages';
import { portionAskedFor, unrefunded } from '../refunds/refunds';
import { announceClaim } from './letters';
import { stepTo } from './moves';
import { claimsOf } from './records';
import { barTo } from './rights';
import { claims } from './tables';

export const openClaim = (ctx: Context, buyerId: string, request: ClaimRequest): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const { reason, note = '', photos = [] } = request;
    const order = await lockOrder(ctx, request.orderId);
    const parcel = order.parcels.find(({ id }) => id === request.parcelId);
    if (order.buyerId !== buyerId || !parcel) throw notFound('parcel');

    const now = ctx.clock.now();
    const left = await unrefunded(ctx, parcel);
    const earlier = (await claimsOf(ctx, [order.id])).filter(({ parcelId }) => parcelId === parcel.id);
    const bar = barTo(reason, { parcel, left, claims: earlier, now });
    if (bar) throw new Refusal(409, 'not_returnable', bar);

    const chosen = reason !== 'not_arrived' && !isStaged(parcel) && request.lines;
    const lines = unitsOf(chosen ? portionAskedFor(parcel, left, chosen) : left);
    if (lines.length === 0)
      throw invalid('lines', {
        en: 'Choose at least one piece of this parcel',
        hi: 'इस पार्सल की कम से कम एक चीज़ चुनें',
      });
    if (needsPhotos(reason) && photos.length === 0)
      throw invalid('photos', {
        en: 'Add a photo that shows what is wrong',
        hi: 'एक फ़ोटो जोड़ें जिसमें गड़बड़ दिखे',
      });
    await checkPicturesOwned(ctx, [buyerId], photos, 'photos');

    const values = {
      orderId: order.id,
      parcelId: parcel.id,
      reason,
      lines,
      photos,
      upiId: request.upiId || null,
      createdAt: now,
    };
    const claim = only(
      await ctx.db
        .insert(claims)
        .values({ ...values, ...stepTo(now, [], { status: 'requested', by: 'buyer', note }) })
        .returning(),
    );
    if (reason !== 'not_arrived')
      await moveParcels(ctx, order, [parcel], { status: 'return_requested', by: 'system' });
    await announceClaim(ctx, order, parcel, claim);
  });
