import { and, eq, getTableColumns, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import { inBatches } from '../../adapters/database/batches';
import type { Context } from '../../context';
import { ownMatching } from './ownProducts';
import { indexProducts } from '../search/indexing';
import { publishedAt } from './prices';
import { priceHistory, products, stocks, variants, type ProductRow, type VariantRow } from './tables';

const BATCH = 2000;

export type ShelvedVariant = VariantRow & { available: number | null };

/** A whole piece, for work on many at once. */
export interface Piece {
  product: Omit<ProductRow, 'sequence' | 'search'>;
  variants: ShelvedVariant[];
}

export async function readPieces(
  { db }: Context,
  which: SQL | undefined,
  order: SQL[] = [sql`${products.sequence}`],
): Promise<Piece[]> {
  const { sequence: _sequence, search: _search, ...columns } = getTableColumns(products);
  const listed = await db
    .select(columns)
    .from(products)
    .where(which)
    .orderBy(...order);
  const stocked = await db
    .select({ ...getTableColumns(variants), available: stocks.available })
    .from(variants)
    .innerJoin(stocks, eq(stocks.id, variants.stockId))
    .where(
      and(
        isNull(variants.removedAt),
        inArray(variants.productId, db.select({ id: products.id }).from(products).where(which)),
      ),
    )
    .orderBy(variants.position);
  const pieces = new Map(listed.map((product): [string, Piece] => [product.id, { product, variants: [] }]));
  for (const variant of stocked) pieces.get(variant.productId)?.variants.push(variant);
  return [...pieces.values()];
}

/** Holds a shop's pieces and their counts still, in the order that every other transaction locks them. */
export async function lockShelf({ db }: Context, artisanId: string): Promise<void> {
  // Row locks cannot keep two callers from both adding the same new piece.
  await db.execute(sql`select pg_advisory_xact_lock(hashtext(${`shelf ${artisanId}`}))`);
  const theirs = ownMatching(artisanId, {});
  await db
    .select({ id: products.id })
    .from(products)
    .where(theirs)
    .orderBy(sql`${products.id} collate "C"`)
    .for('no key update');
  const theirStocks = db
    .select({ id: variants.stockId })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .where(theirs);
  await db
    .select({ id: stocks.id })
    .from(stocks)
    .where(inArray(stocks.id, theirStocks))
    .orderBy(sql`${stocks.id} collate "C"`)
    .for('no key update');
}

/** For an upsert: every column of `row` but its id takes the value that was offered. */
const offered = (row: object = {}): Record<string, SQL> =>
  Object.fromEntries(
    Object.keys(row)
      .filter((key) => key !== 'id')
      .map((key) => [key, sql`excluded.${sql.identifier(toSnakeCase(key))}`]),
  );

async function writeVariants({ db, clock }: Context, pieces: Piece[], before: ShelvedVariant[]) {
  const now = pieces.flatMap((piece) => piece.variants);
  const counts = new Map(
    pieces.flatMap(({ product: { artisanId }, variants }) =>
      variants.map(({ stockId: id, available }) => [id, { id, available, artisanId }] as const),
    ),
  );
  for (const rows of inBatches([...counts.values()], BATCH)) {
    await db
      .insert(stocks)
      .values(rows)
      .onConflictDoUpdate({ target: stocks.id, set: offered(rows[0]) });
  }

  const kept = new Set(now.map(({ id }) => id));
  const withdrawn = before
    .filter(({ id }) => !kept.has(id))
    .map((old) => ({ ...old, removedAt: clock.now() }));
  const all = [...now, ...withdrawn].map(({ available: _available, ...row }) => row);
  for (const rows of inBatches(all, BATCH)) {
    await db
      .insert(variants)
      .values(rows)
      .onConflictDoUpdate({ target: variants.id, set: offered(rows[0]) });
  }

  const priceWas = new Map(before.map(({ id, price }) => [id, price]));
  const repriced = now.filter(({ id, price }) => price !== priceWas.get(id));
  for (const rows of inBatches(repriced, BATCH)) {
    await db
      .insert(priceHistory)
      .values(rows.map(({ id, price }) => ({ variantId: id, price, since: clock.now() })));
  }
}

/** Writes up to some hundreds of pieces as they are given. The caller has checked them, and holds `lockShelf`. */
export async function writePieces(ctx: Context, changes: { piece: Piece; was?: Piece }[]): Promise<void> {
  if (changes.length === 0) return;
  const rows = changes.map(({ piece: { product }, was }) => ({
    ...product,
    publishedAt: publishedAt(product.status, was?.product, ctx.clock.now()),
  }));
  await ctx.db
    .insert(products)
    .values(rows)
    .onConflictDoUpdate({ target: products.id, set: offered(rows[0]) });
  await writeVariants(
    ctx,
    changes.map(({ piece }) => piece),
    changes.flatMap(({ was }) => was?.variants ?? []),
  );
  const ids = rows.map(({ id }) => id);
  await indexProducts(ctx, inArray(products.id, ids));
}
