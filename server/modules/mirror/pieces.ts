import { and, gt, inArray, type SQL } from 'drizzle-orm';
import type { ProductCard } from '../../../contract/wire/catalog';
import { inBatches } from '../../adapters/database/batches';
import type { Context } from '../../context';
import { isListed, ratingOf, suppliesOf, type Supply } from '../catalog/cards';
import { isPersonalisable } from '../catalog/filters';
import { products, type ProductRow } from '../catalog/tables';
import type { Kind } from './kinds';
import type { Shop } from './shops';

const BATCH = 1000;

/** What a card shows of a published piece, and what lists sort and filter it by. */
export interface Piece
  extends
    Supply,
    Pick<ProductRow, 'id' | 'sequence' | 'title' | 'price' | 'images'>,
    Pick<ProductRow, 'sharedStock' | 'leadDays' | 'stars' | 'reviewCount'> {
  /** Its number in the index of words. */
  slot: number;
  shop: Shop;
  kind: Kind;
  /** In the last search that found it. */
  score: number;
  createdAt: number;
}

function selectListed({ db }: Context, which: SQL) {
  const { id, sequence, artisanId, title, category, price, images, materials, search } = products;
  const { sharedStock, leadDays, stars, reviewCount, createdAt } = products;
  return db
    .select({
      ...{ id, sequence, artisanId, title, category, price, images, materials, search },
      ...{ sharedStock, leadDays, stars, reviewCount, createdAt, isPersonalisable },
    })
    .from(products)
    .where(and(isListed, which))
    .orderBy(id)
    .limit(BATCH);
}

export type PieceRow = Awaited<ReturnType<typeof selectListed>>[number] & { supply: Supply };

async function readBatch(ctx: Context, which: SQL): Promise<PieceRow[]> {
  const rows = await selectListed(ctx, which);
  const supplyOf = await suppliesOf(
    ctx,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => Object.assign(row, { supply: supplyOf(row.id) }));
}

/** Those of these that are published, or all that are. */
export async function* readPieces(ctx: Context, ids?: string[]): AsyncGenerator<PieceRow[]> {
  for (const batch of inBatches(ids ?? [], BATCH)) yield await readBatch(ctx, inArray(products.id, batch));
  for (let after = ids ? undefined : ''; after !== undefined;) {
    const rows = await readBatch(ctx, gt(products.id, after));
    after = rows[BATCH - 1]?.id;
    yield rows;
  }
}

// Both name each field: an object that is spread together is slower to make, and far slower to sort and filter.

export const pieceOf = (row: PieceRow, shop: Shop, kind: Kind, slot: number): Piece => ({
  slot,
  shop,
  kind,
  score: 0,
  id: row.id,
  sequence: row.sequence,
  title: row.title,
  price: row.price,
  images: row.images.slice(),
  sharedStock: row.sharedStock,
  leadDays: row.leadDays,
  stars: row.stars,
  reviewCount: row.reviewCount,
  createdAt: row.createdAt.getTime(),
  stock: row.supply.stock,
  variants: row.supply.variants,
});

export const cardOf = (piece: Piece): Required<ProductCard> => ({
  id: piece.id,
  title: piece.title,
  category: piece.kind.category,
  status: 'active',
  price: piece.price,
  stock: piece.stock,
  sharedStock: piece.sharedStock,
  hiddenReason: null,
  leadDays: piece.leadDays,
  delivery: piece.shop.deliveryOf(piece.leadDays),
  images: piece.images,
  variants: piece.variants,
  artisan: piece.shop.maker,
  rating: ratingOf(piece).rating,
  reviewCount: piece.reviewCount,
  createdAt: new Date(piece.createdAt).toISOString(),
});
