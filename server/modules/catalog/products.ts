import { and, eq, getTableColumns, isNull, sql } from 'drizzle-orm';
import { STAFF } from '../../../contract/roles';
import type { Product, ProductCard } from '../../../contract/wire/catalog';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { notFound } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { artisans, type ArtisanRow } from '../artisans/tables';
import { sellsOnlyWithin } from '../artisans/terms';
import { remembered, withMirror, type Browsing } from '../mirror/current';
import { cardOf } from '../mirror/pieces';
import { gstWithin } from '../tax/gst';
import { rateFor, rulesInForce } from '../tax/rates';
import { cardsOf, itsShop, listing, isShown, type Listing } from './cards';
import { categoryCalled } from './categories';
import { products, type ProductRow } from './tables';
import { holidayOf, maySell } from '../artisans/standing';

const listingById = builtOnce((db, id: Given<string>) =>
  db
    .select({ ...listing, isShown })
    .from(products)
    .innerJoin(artisans, itsShop)
    .where(and(eq(products.id, id), isNull(products.deletedAt))),
);

/** A piece that is not on sale is there only for its maker and for staff. */
export async function findListing(
  { db }: Context,
  id: string,
  viewer: UserRow | null = null,
): Promise<Listing> {
  const [found] = await listingById(db, id);
  const isInsider = viewer && (viewer.id === found?.shop.id || STAFF.includes(viewer.role));
  if (!found || !(found.isShown || isInsider)) throw notFound('piece');
  return found;
}

type Details = Omit<ProductRow, 'search' | 'importCounts'>;
const { search: _search, importCounts: _importCounts, ...details } = getTableColumns(products);
const detailsById = builtOnce((db, id: Given<string>) =>
  db.select(details).from(products).where(eq(products.id, id)),
);

/** The mirror has the card and the shop of a piece that anyone may see. The rest is read when it is first asked for. */
async function partsOf(
  ctx: Browsing,
  id: string,
  viewer: UserRow | null,
): Promise<[Details, ArtisanRow, Required<ProductCard>]> {
  const piece = ctx.mirror?.pieces.get(id);
  if (piece && maySell(piece.shop.row)) {
    const [product] = await remembered(ctx, `details ${id}`, () => detailsById(ctx.db, id));
    if (product) return [product, piece.shop.row, cardOf(piece)];
  }
  const found = await findListing(ctx, id, viewer);
  return [found.product, found.shop, only(await cardsOf(ctx, [found]))];
}

export async function getProduct(market: Context, id: string, viewer: UserRow | null): Promise<Product> {
  const ctx = await withMirror(market);
  const [product, shop, card] = await partsOf(ctx, id, viewer);
  const rules = await remembered(ctx, 'tax rules', async () => rulesInForce(ctx));
  const category = await remembered(ctx, `category ${card.category}`, () =>
    categoryCalled(ctx, card.category),
  );
  return {
    ...product,
    ...card,
    categoryName: category.name,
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
