import { count, eq, or, sql } from 'drizzle-orm';
import type { Category } from '../../../contract/wire/catalog';
import type { Context } from '../../context';
import { invalid } from '../../refusals';
import { artisans } from '../artisans/tables';
import { remembered, withMirror } from '../mirror/current';
import { itsShop, onSale } from './cards';
import { categories, products } from './tables';

async function readCategories({ db }: Context): Promise<Category[]> {
  const shelves = await db
    .select({
      slug: products.category,
      productCount: count(),
      image: sql<
        string | null
      >`(array_agg(${products.images}[1] order by ${products.price} desc, ${products.sequence} desc)
        filter (where ${products.images} <> '{}'))[1]`,
    })
    .from(products)
    .innerJoin(artisans, itsShop)
    .where(onSale)
    .groupBy(products.category);
  const all = await db.select().from(categories).orderBy(categories.position, categories.slug);
  return all.map(({ slug, name, description, hsn }) => ({
    slug,
    name,
    description,
    hsn,
    productCount: 0,
    image: null,
    ...shelves.find((shelf) => shelf.slug === slug),
  }));
}

export const listCategories = async (ctx: Context): Promise<Category[]> =>
  remembered(await withMirror(ctx), 'categories', () => readCategories(ctx));

/** By slug or by name, in any letter case. */
export async function categoryCalled(
  { db }: Context,
  typed: string,
): Promise<typeof categories.$inferSelect> {
  const wanted = typed.toLowerCase();
  const [category] = await db
    .select()
    .from(categories)
    .where(or(eq(categories.slug, wanted), eq(sql`lower(${categories.name})`, wanted)));
  if (!category)
    throw invalid('category', {
      en: `There is no category “${typed}”`,
      hi: `“${typed}” नाम की कोई श्रेणी नहीं है`,
    });
  return category;
}
