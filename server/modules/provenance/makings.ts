import { and, eq, inArray, isNull } from 'drizzle-orm';
import type { MakingRequest } from '../../../contract/requests/provenance';
import type { ListingProvenance } from '../../../contract/wire/provenance';
import { inTransaction, type Context } from '../../context';
import { invalid } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { lockOwnProduct } from '../catalog/editing';
import { getProduct } from '../catalog/products';
import { checkPicturesOwned, isPrivate } from '../images/images';
import { orderLines } from '../orders/tables';
import { checkedCredentials } from './shownCredentials';
import { makings, pieceRecords } from './tables';

export async function checkMakingPhotos(ctx: Context, artisanId: string, photos: string[]): Promise<void> {
  if (photos.some(isPrivate))
    throw invalid('photos', {
      en: 'A private picture cannot be shown on a public page',
      hi: 'निजी फ़ोटो सबके देखने वाले पेज पर नहीं लग सकती',
    });
  await checkPicturesOwned(ctx, [artisanId], photos, 'photos');
}

/** Also for the listing's pieces that are sold and not yet sent. */
export const saveMaking = (
  ctx: Context,
  artisan: UserRow,
  productId: string,
  { story, photos }: MakingRequest,
): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const { artisanId } = await lockOwnProduct(ctx, artisan, productId);
    await checkMakingPhotos(ctx, artisanId, photos);
    await ctx.db
      .insert(makings)
      .values({ productId, artisanId, story, photos })
      .onConflictDoUpdate({ target: makings.productId, set: { story, photos } });
    const itsLines = ctx.db
      .select({ id: orderLines.id })
      .from(orderLines)
      .where(eq(orderLines.productId, productId));
    // A record that is locked is being sent, and to wait for it while holding the listing could deadlock.
    const unsent = ctx.db
      .select({ lineId: pieceRecords.lineId })
      .from(pieceRecords)
      .where(and(inArray(pieceRecords.lineId, itsLines), isNull(pieceRecords.sent)))
      .for('no key update', { skipLocked: true });
    await ctx.db
      .update(pieceRecords)
      .set({ usualMaking: { story, photos } })
      .where(inArray(pieceRecords.lineId, unsent));
  });

export async function getListingProvenance(
  ctx: Context,
  productId: string,
  viewer: UserRow | null,
): Promise<ListingProvenance> {
  const { artisan, category } = await getProduct(ctx, productId, viewer);
  const [making] = await ctx.db.select().from(makings).where(eq(makings.productId, productId));
  return {
    making: making ?? { story: '', photos: [] },
    credentials: await checkedCredentials(ctx, artisan.id, category),
  };
}
