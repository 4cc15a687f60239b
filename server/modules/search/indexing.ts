import { and, eq, inArray, isNull, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { inBatches } from '../../adapters/database/batches';
import { inTransaction, type Context } from '../../context';
import { artisans } from '../artisans/tables';
import { itsShop } from '../catalog/cards';
import { categories, products } from '../catalog/tables';
import { FIELD_WEIGHTS } from './fields';
import { searchRules, searchWords } from './tables';
import { learnWords } from './vocabulary';
import { isFiller, isSpelt, stemOf, wordsOf } from './words';

/** Raise it with any change to which words, stems or keys are stored. The next start then makes them again. */
export const RULES_VERSION = 1;

const BATCH = 500;

/** The texts of a piece, in the order of their weights. */
const FIELDS: SQLWrapper[] = [
  products.title,
  sql`array_to_string(${products.tags}, ' ')`,
  artisans.craft,
  categories.name,
  sql`array_to_string(${products.materials}, ' ')`,
  sql`concat_ws(' ', ${artisans.name}, ${artisans.town}, ${artisans.state}, ${products.origin})`,
  products.description,
];

/** A tsvector. A word counts once for each field, so repeating it gains nothing, and in the title it needs no more. */
function vectorOf(fields: string[][], stemOf: (word: string) => string): string {
  const places = new Map<string, string[]>();
  FIELD_WEIGHTS.forEach((weight, at) => {
    const words = fields[at]?.filter((word) => weight !== 'D' || !isFiller(word));
    for (const stem of new Set(words?.map(stemOf))) {
      const earlier = places.get(stem) ?? [];
      if (earlier[0] !== '1A') places.set(stem, [...earlier, `${at + 1}${weight}`]);
    }
  });
  return [...places].map(([stem, own]) => `'${stem}':${own.join()}`).join(' ');
}

async function indexBatch(ctx: Context, ids: string[]): Promise<void> {
  const pieces = await ctx.db
    .select({
      id: products.id,
      texts: sql<string[]>`json_build_array(${sql.join(FIELDS, sql`, `)})`,
    })
    .from(products)
    .innerJoin(artisans, itsShop)
    .innerJoin(categories, eq(categories.slug, products.category))
    .where(inArray(products.id, ids));
  const stems = new Map<string, string>();
  const stemOnce = (word: string) => stems.get(word) ?? stems.set(word, stemOf(word)).get(word) ?? word;
  const uses = new Map<string, number>();
  const vectors = pieces.map(({ id, texts }) => {
    const fields = texts.map(wordsOf);
    // A description's words would swamp the list, and bring every stray word within a slip of something.
    for (const word of new Set(fields.slice(0, -1).flat())) {
      if (isSpelt(word) && !isFiller(word)) uses.set(word, (uses.get(word) ?? 0) + 1);
    }
    return { id, words: vectorOf(fields, stemOnce) };
  });
  await learnWords(ctx, uses);
  await ctx.db.execute(sql`update ${products} set search = fresh.words
    from json_to_recordset(${JSON.stringify(vectors)}::text::json) fresh (id text, words tsvector)
    where ${inArray(products.id, ids)} and ${products.id} = fresh.id and search <> fresh.words`);
}

/** Rewrites the words that these pieces are found by. Call it in the transaction that changed them. */
export async function indexProducts(ctx: Context, which: SQL): Promise<void> {
  // Locked before they are read, so that a shop's new name cannot bring back a title that is being changed.
  const locked = await ctx.db
    .select({ id: products.id })
    .from(products)
    .where(and(which, isNull(products.deletedAt)))
    .orderBy(sql`${products.id} collate "C"`)
    .for('no key update');
  const ids = locked.map(({ id }) => id);
  for (const batch of inBatches(ids, BATCH)) await indexBatch(ctx, batch);
}

export const indexShop = (ctx: Context, artisanId: string): Promise<void> =>
  indexProducts(ctx, eq(products.artisanId, artisanId));

/** Indexes every piece again if other rules indexed them. A run that is cut short starts over at the next start. */
export async function keepIndexCurrent(ctx: Context, progress: (step: string) => void): Promise<void> {
  const { db } = ctx;
  if ((await db.$count(searchRules, eq(searchRules.version, RULES_VERSION))) > 0) return;
  const ids = (await db.select({ id: products.id }).from(products)).map(({ id }) => id);
  if (ids.length > 0) progress('Rebuilding the search index');
  await db.delete(searchRules);
  await db.delete(searchWords);
  for (const batch of inBatches(ids, BATCH)) {
    await inTransaction(ctx, (ctx) => indexProducts(ctx, inArray(products.id, batch)));
  }
  await db.insert(searchRules).values({ version: RULES_VERSION }).onConflictDoNothing();
}
