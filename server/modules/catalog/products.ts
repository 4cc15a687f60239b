import { and, eq, isNull, sql } from 'drizzle-orm';
import { STAFF } from '../../../contract/roles';
import type { Product } from '../../../contract/wire/catalog';
import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { notFound } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { artisans } from '../artisans/tables';
import { sellsOnlyWithin } from '../artisans/terms';
import { gstWithin } from '../tax/gst';
import { rateFor, rulesInForce } from '../tax/rates';
import { cardsOf, itsShop, listing, isShown, type Listing } from './cards';
import { categoryCalled } from './categories';
import { products } from './tables';
import { holidayOf } from '../artisans/standing';

/** A piece that is not on sale is there only for its maker and for staff. */
export async function findListing(
  { db }: Context,
  id: string,
  viewer: UserRow | null = null,
): Promise<Listing> {
  const [found] = await db
    .select({ ...listing, isShown })
    .from(products)
    .innerJoin(artisans, itsShop)
    .where(and(eq(products.id, id), isNull(products.deletedAt)));
  const isInsider = viewer && (viewer.id === found?.shop.id || STAFF.includes(viewer.role));
  if (!found || !(found.isShown || isInsider)) throw notFound('piece');
  return found;
}

export async function getProduct(ctx: Context, id: string, viewer: UserRow | null): Promise<Product> {
  const found = await findListing(ctx, id, viewer);
  const { product, shop } = found;
  const card = only(await cardsOf(ctx, [found]));
  const rules = await rulesInForce(ctx);
  return {
    ...product,
    ...card,
    categoryName: (await categoryCalled(ctx, product.category)).name,
    gstRate: rateFor(rules, product, product.price) / 100,
    ownGstRate: product.gstRate && product.gstRate / 100,
    shipping: {
      fee: product.shippingFee ?? shop.shippingFee,
      freeFrom: product.shippingFee === null ? shop.freeShippingFrom : null,
      onlyWithin: sellsOnlyWithin(shop),
    },
    takesCash: shop.takesCash,
    takesReturns: shop.takesReturns,
    returnTerms: shop.returnTerms,
    holiday: holidayOf(shop),
    priceParts: card.variants.map(({ id: variantId, price }) => {
      const { rate, taxable, igst } = gstWithin(
        price,
        shop.gstin ? rateFor(rules, product, price) : 0,
        false,
      );
      return { variantId, rate: rate / 100, taxable, gst: igst };
    }),
  };
}

export async function changeRating(
  { db }: Context,
  id: string,
  by: { stars: number; reviews: number },
): Promise<void> {
  await db
    .update(products)
    .set({
      stars: sql`${products.stars} + ${by.stars}`,
      reviewCount: sql`${products.reviewCount} + ${by.reviews}`,
    })
    .where(eq(products.id, id));
}
