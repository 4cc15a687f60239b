import { and, gt, inArray, type SQL } from 'drizzle-orm';
import type { ProductCard } from '../../../contract/wire/catalog';
import { inBatches } from '../../adapters/database/batches';
import type { Context } from '../../context';
import { isListed, ratingOf, suppliesOf, type Supply } from '../catalog/cards';
import { isPersonalisable } from '../catalog/filters';
import { products, type ProductRow } from '../catalog/tables';
import type { Shop } from './shops';

const BATCH = 1000;

/** What a card shows of a published piece, and what lists sort and filter it by. */
export interface Piece
  extends
    Supply,
    Pick<ProductRow, 'id' | 'sequence' | 'title' | 'category' | 'price' | 'images' | 'materials'>,
    Pick<ProductRow, 'sharedStock' | 'leadDays' | 'stars' | 'reviewCount'> {
  /** Its number in the index of words. */
  slot: number;
  shop: Shop;
  rating: number;
  isPersonalisable: boolean;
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

const isFirstSpelling = (word: string, at: number, all: string[]): boolean =>
  all.findIndex((other) => other.toLowerCase() === word.toLowerCase()) === at;

// Both name each field: an object that is spread together is slower to make, and far slower to sort and filter.

/** `shared` gives one copy of a text that many pieces have. */
export const pieceOf = (
  row: PieceRow,
  shop: Shop,
  slot: number,
  shared: (text: string) => string,
): Piece => ({
  slot,
  shop,
  id: row.id,
  sequence: row.sequence,
  title: row.title,
  category: shared(row.category),
  price: row.price,
  images: row.images.slice(),
  materials: row.materials.filter(isFirstSpelling).map(shared),
  sharedStock: row.sharedStock,
  leadDays: row.leadDays,
  stars: row.stars,
  reviewCount: row.reviewCount,
  rating: ratingOf(row).rating,
  isPersonalisable: row.isPersonalisable,
  createdAt: row.createdAt.getTime(),
  stock: row.supply.stock,
  variants: row.supply.variants,
});

export const cardOf = (piece: Piece): Required<ProductCard> => ({
  id: piece.id,
  title: piece.title,
  category: piece.category,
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
  rating: piece.rating,
  reviewCount: piece.reviewCount,
  createdAt: new Date(piece.createdAt).toISOString(),
});
