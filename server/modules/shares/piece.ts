import type { ShareQuery } from '../../../contract/requests/shares';
import type { Share } from '../../../contract/wire/shares';
import type { Context } from '../../context';
import { notDeliverable, notFound } from '../../refusals';
import { sellsOnlyWithin } from '../artisans/terms';
import { variantsOf, type Listing } from '../catalog/cards';
import { shareOf, splitAlone } from './shares';

async function priceOf(ctx: Context, productId: string, variantId: string): Promise<number> {
  const variant = (await variantsOf(ctx, [productId])).find(({ id }) => id === variantId);
  if (!variant) throw notFound('variant of this piece');
  return variant.price;
}

/** Unless the query says otherwise: of the cheapest variant, sent to another state if the shop may send it there. */
export async function pieceShare(
  ctx: Context,
  { product, shop }: Listing,
  { variantId, state }: ShareQuery,
): Promise<Share> {
  const price = variantId ? await priceOf(ctx, product.id, variantId) : product.price;
  const onlyWithin = sellsOnlyWithin(shop);
  if (state && onlyWithin && state !== onlyWithin) throw notDeliverable(shop.name, onlyWithin);
  const terms = { sameState: (state || onlyWithin) === shop.state, sellerHasGstin: shop.gstin !== null };
  return shareOf(await splitAlone(ctx, product, price, terms));
}
