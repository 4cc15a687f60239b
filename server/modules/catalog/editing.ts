import { and, eq, isNull } from 'drizzle-orm';
import type { NewProduct, ProductChanges } from '../../../contract/requests/catalog';
import { only } from '../../adapters/database/database';
import { inTransaction, type Context } from '../../context';
import { forbidden, invalid, notFound } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { getShop } from '../artisans/shops';
import { checkPicturesOwned } from '../images/images';
import { checkHasRate, rulesInForce } from '../tax/rates';
import { categoryCalled } from './categories';
import { indexProducts } from '../search/indexing';
import { publishedAt } from './prices';
import { buyable } from './stock';
import { products, type ProductRow } from './tables';
import { saveVariants } from './variants';
import { maySell } from '../artisans/standing';
import type { ArtisanRow } from '../artisans/tables';

export async function lockOwnProduct({ db }: Context, editor: UserRow, id: string): Promise<ProductRow> {
  const [product] = await db
    .select()
    .from(products)
    .where(and(eq(products.id, id), isNull(products.deletedAt)))
    .for('no key update');
  if (!product || (product.artisanId !== editor.id && editor.role !== 'admin')) throw notFound('piece');
  return product;
}

/** A piece that had its category's HSN code keeps following the category. */
async function classification(
  ctx: Context,
  was: ProductRow,
  changes: ProductChanges,
): Promise<Partial<ProductRow>> {
  const before = await categoryCalled(ctx, was.category);
  const after = changes.category ? await categoryCalled(ctx, changes.category) : before;
  const hsn = changes.hsn ?? (changes.hsn === null || was.hsn === before.hsn ? after.hsn : was.hsn);
  const percent = changes.gstRate;
  const gstRate = percent === undefined ? was.gstRate : percent && Math.round(percent * 100);
  checkHasRate(await rulesInForce(ctx), { hsn, gstRate });
  return { category: after.slug, hsn, gstRate };
}

export function checkMayPublish(shop: ArtisanRow): void {
  if (maySell(shop)) return;
  const lack =
    shop.status === 'approved'
      ? {
          en: 'Your shop needs a GSTIN or an enrolment number to sell. Until it has one',
          hi: 'बेचने के लिए आपकी दुकान का GSTIN या एनरोलमेंट नंबर चाहिए',
        }
      : { en: 'Your shop is not approved yet. Until it is', hi: 'आपकी दुकान को अभी मंज़ूरी नहीं मिली है' };
  throw forbidden({
    en: `${lack.en}, save pieces as drafts.`,
    hi: `${lack.hi}। तब तक चीज़ों को ड्राफ़्ट में सेव करें।`,
  });
}

async function applyChanges(
  ctx: Context,
  editor: UserRow,
  was: ProductRow,
  changes: ProductChanges,
): Promise<void> {
  const { title, description, status, images, imageAlts, options, materials, tags, size, care } = changes;
  const { personalisation, leadDays, batchSize, shippingFee, origin, sharedStock } = changes;
  if (status === 'active') checkMayPublish(await getShop(ctx, was.artisanId));
  const counts = [changes, ...(changes.variants ?? [])].map(({ stock }) => stock);
  if (was.leadDays !== null && leadDays === null && counts.includes(buyable(null))) {
    throw invalid('stock', {
      en: 'This piece was made to order, and had no count. Give the number that you have.',
      hi: 'यह चीज़ ऑर्डर पर बनती थी, इसलिए इसकी गिनती नहीं थी। लिखें कि आपके पास कितनी हैं।',
    });
  }
  await checkPicturesOwned(
    ctx,
    [was.artisanId, editor.id],
    images?.filter((file) => !was.images.includes(file)) ?? [],
  );
  const product = only(
    await ctx.db
      .update(products)
      .set({
        ...{ title, description, status, images, options, materials, tags, size, care },
        ...{ personalisation, leadDays, batchSize, shippingFee, origin, sharedStock },
        publishedAt: publishedAt(status, was, ctx.clock.now()),
        imageAlts: imageAlts ?? images?.map((file) => was.imageAlts[was.images.indexOf(file)] ?? ''),
        ...(await classification(ctx, was, changes)),
      })
      .where(eq(products.id, was.id))
      .returning(),
  );
  await saveVariants(ctx, product, changes, was.sharedStock);
  await indexProducts(ctx, eq(products.id, product.id));
}

/** Returns the new product's id. */
export const createProduct = (ctx: Context, artisan: UserRow, piece: NewProduct): Promise<string> =>
  inTransaction(ctx, async (ctx) => {
    const { title, description, price } = piece;
    const { slug: category, hsn } = await categoryCalled(ctx, piece.category);
    const bare = {
      artisanId: artisan.id,
      title,
      description,
      category,
      hsn,
      price,
      createdAt: ctx.clock.now(),
    };
    const draft = only(
      await ctx.db
        .insert(products)
        .values({ ...bare, status: 'draft' })
        .returning(),
    );
    await applyChanges(ctx, artisan, draft, { ...piece, status: piece.status ?? 'active' });
    return draft.id;
  });

export const updateProduct = (
  ctx: Context,
  editor: UserRow,
  id: string,
  changes: ProductChanges,
): Promise<void> =>
  inTransaction(ctx, async (ctx) =>
    applyChanges(ctx, editor, await lockOwnProduct(ctx, editor, id), changes),
  );

/** The row stays, because orders and reviews point to it. */
export const deleteProduct = (ctx: Context, editor: UserRow, id: string): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    await lockOwnProduct(ctx, editor, id);
    await ctx.db.update(products).set({ deletedAt: ctx.clock.now() }).where(eq(products.id, id));
  });

/** Orders have their own copies, and a description often tells of its maker. The titles stay, for buyers' reviews. */
export async function deleteProductsOf({ db, clock }: Context, artisanId: string): Promise<void> {
  await db.update(products).set({ description: '', search: '' }).where(eq(products.artisanId, artisanId));
  await db
    .update(products)
    .set({ deletedAt: clock.now() })
    .where(and(eq(products.artisanId, artisanId), isNull(products.deletedAt)));
}
