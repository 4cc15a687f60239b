import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { sumOf } from '../../../contract/money';
import type { ProductCard, Variant } from '../../../contract/wire/catalog';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import type { Context } from '../../context';
import { makerOf } from '../artisans/shops';
import { artisans, type ArtisanRow } from '../artisans/tables';
import { readBenches } from '../workbench/benches';
import { deliveryFor } from '../workbench/schedule';
import { buyable } from './stock';
import { products, stocks, variants, type ProductRow, type VariantRow } from './tables';
import { isSelling } from '../artisans/standing';

export interface Listing {
  product: ProductRow;
  shop: ArtisanRow;
}

/** The columns of a `Listing`, and the join that they need. */
export const listing = { product: products, shop: artisans };
export const itsShop = eq(artisans.id, products.artisanId);

export const isListed = sql<boolean>`(${products.status} = 'active' and ${products.deletedAt} is null and ${products.hiddenReason} is null)`;

/** Whether a piece's page is open to shoppers. Needs the join to its shop. */
export const isShown = sql<boolean>`(${isListed} and ${isSelling})`;

/** Whether it is also in the lists, and can be bought. */
export const onSale = sql<boolean>`(${isShown} and not ${artisans.onHoliday})`;

export const ratingOf = ({
  stars,
  reviewCount,
}: {
  stars: number;
  reviewCount: number;
}): Pick<ProductCard, 'rating' | 'reviewCount'> => ({
  rating: reviewCount === 0 ? 0 : Math.round((stars / reviewCount) * 10) / 10,
  reviewCount,
});

export type StockedVariant = VariantRow & { stock: number };

const stockedVariants = builtOnce((db, productIds: Given<string>[]) =>
  db
    .select({ variant: variants, available: stocks.available })
    .from(variants)
    .innerJoin(stocks, eq(stocks.id, variants.stockId))
    .where(and(inArray(variants.productId, productIds), isNull(variants.removedAt)))
    .orderBy(variants.position),
);

export async function variantsOf({ db }: Context, productIds: string[]): Promise<StockedVariant[]> {
  const rows = await stockedVariants(db, productIds);
  return rows.map(({ variant, available }) => ({ ...variant, stock: buyable(available) }));
}

/** Variants may share a stock record, which then counts once. */
export const stockOf = (own: StockedVariant[]): number =>
  sumOf([...new Map(own.map((variant) => [variant.stockId, variant.stock])).values()], (stock) => stock);

function variantView(variant: StockedVariant): Variant {
  const { id, options, price, stock, image, usualPrice, priorPrice, cutUntil: lastDay } = variant;
  const view = { id, options, price, stock, image };
  return usualPrice && lastDay ? { ...view, cut: { priorPrice, usualPrice, lastDay } } : view;
}

export type Supply = Pick<ProductCard, 'stock' | 'variants'>;

export async function suppliesOf(ctx: Context, productIds: string[]): Promise<(productId: string) => Supply> {
  const byPiece = new Map(productIds.map((id): [string, StockedVariant[]] => [id, []]));
  for (const variant of await variantsOf(ctx, productIds)) byPiece.get(variant.productId)?.push(variant);
  return (id) => {
    const own = byPiece.get(id) ?? [];
    return { stock: stockOf(own), variants: own.map(variantView) };
  };
}

export async function cardsOf(ctx: Context, listings: Listing[]): Promise<Required<ProductCard>[]> {
  const supplyOf = await suppliesOf(
    ctx,
    listings.map(({ product }) => product.id),
  );
  const benchOf = await readBenches(
    ctx,
    listings.map(({ shop }) => shop.id),
  );
  return listings.map(({ product, shop }) => {
    const { stock, variants } = supplyOf(product.id);
    return {
      id: product.id,
      title: product.title,
      category: product.category,
      status: product.status,
      price: product.price,
      stock,
      sharedStock: product.sharedStock,
      hiddenReason: product.hiddenReason,
      leadDays: product.leadDays,
      delivery: deliveryFor(benchOf(shop.id), shop.dispatchDays, [{ product, quantity: 1 }]),
      images: product.images,
      variants,
      artisan: makerOf(shop),
      ...ratingOf(product),
      createdAt: product.createdAt.toISOString(),
    };
  });
}
