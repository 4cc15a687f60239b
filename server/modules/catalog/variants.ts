import { and, eq, isNull, notInArray } from 'drizzle-orm';
import type { ProductChanges, VariantRequest } from '../../../contract/requests/catalog';
import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { invalid, Refusal } from '../../refusals';
import type { Words } from '../../words';
import { stockOf, variantsOf, type StockedVariant } from './cards';
import { pricedAt, usualOf } from './prices';
import { lockStocks, newStock, recountStock, type Recount } from './stock';
import { priceHistory, products, variants, type ProductRow, type VariantRow } from './tables';

type Wanted = Omit<VariantRequest, 'stock'> & { stock?: number };

const keyOf = ({ options }: { options: string[] }): string => JSON.stringify(options).toLowerCase();

function withOneChanged(
  product: ProductRow,
  kept: Wanted[],
  changed: NonNullable<ProductChanges['variant']>,
): Wanted[] {
  const { id, price, stock, stockWas } = changed;
  if (!kept.some((variant) => variant.id === id))
    throw invalid('variant', {
      en: 'This piece no longer has that variant',
      hi: 'इस चीज़ का वह वैरिएंट अब नहीं है',
    });
  return kept.map((variant) => ({
    ...variant,
    ...(variant.id === id && { price: price ?? variant.price }),
    ...((variant.id === id || product.sharedStock) && { stock, stockWas }),
  }));
}

/** The product's own price and stock speak for its variant while it has only one. */
function wantedVariants(product: ProductRow, current: StockedVariant[], changes: ProductChanges): Wanted[] {
  const { price, stock, stockWas } = changes;
  const kept = current.map((was): Wanted => ({ id: was.id, options: was.options, price: usualOf(was) }));
  if (changes.variant) return withOneChanged(product, kept, changes.variant);
  const wanted = changes.variants ?? (kept.length > 0 ? kept : [{ options: [], price: product.price }]);
  if (wanted.length === 1) {
    // A product that is read and sent back names both. The one that was edited counts.
    const isEcho = (sent: number, was: number) => changes.variants && current.length > 0 && sent === was;
    return wanted.map((sole) => ({
      ...sole,
      ...(price !== undefined && !isEcho(price, product.price) && { price }),
      ...(stock !== undefined &&
        !isEcho(stock, stockWas ?? stockOf(current)) && { stock, stockWas: stockWas ?? sole.stockWas }),
    }));
  }
  if (!changes.variants) {
    const ambiguous = (field: 'price' | 'stock') =>
      invalid(field, {
        en: `This piece has several variants: change the ${field} of each`,
        hi: `इस चीज़ के कई वैरिएंट हैं: हर एक ${field === 'price' ? 'की कीमत' : 'का स्टॉक'} अलग से बदलें`,
      });
    if (price !== undefined && price !== product.price) throw ambiguous('price');
    if (!product.sharedStock && stock !== undefined && stock !== (stockWas ?? stockOf(current)))
      throw ambiguous('stock');
  }
  return product.sharedStock ? wanted.map((variant) => ({ ...variant, stock, stockWas })) : wanted;
}

function checkVariants(product: ProductRow, current: VariantRow[], wanted: Wanted[]): void {
  const refuse = (message: Words) => invalid('variants', message);
  const ids = wanted.flatMap(({ id }) => id || []);
  if (wanted.some(({ options }) => options.length !== product.options.length)) {
    throw refuse({
      en: 'Each variant needs one value for each of the piece’s options',
      hi: 'हर वैरिएंट में चीज़ के हर विकल्प की एक पसंद होनी चाहिए',
    });
  }
  if (new Set(wanted.map(keyOf)).size < wanted.length)
    throw refuse({ en: 'Two variants have the same option values', hi: 'दो वैरिएंट के विकल्प एक जैसे हैं' });
  if (current.filter(({ id }) => ids.includes(id)).length < ids.length) {
    throw refuse({
      en: 'A variant’s id is repeated, or does not belong to this piece',
      hi: 'किसी वैरिएंट की आईडी दो बार आई है, या इस चीज़ की नहीं है',
    });
  }
  if (wanted.some(({ image }) => image && !product.images.includes(image))) {
    throw refuse({
      en: 'A variant’s picture must be one of the piece’s pictures',
      hi: 'वैरिएंट की फ़ोटो इसी चीज़ की कोई फ़ोटो होनी चाहिए',
    });
  }
}

/** Counts that are pooled, split or handed to new variants cannot be adjusted by a difference. */
function checkNothingSold(current: StockedVariant[], { stockWas }: ProductChanges): void {
  if (stockWas === undefined || stockWas === stockOf(current)) return;
  const message = {
    en: `The stock has moved from ${stockWas} to ${stockOf(current)} since you opened this piece. Check your counts, and save again.`,
    hi: `आपके इसे खोलने के बाद स्टॉक ${stockWas} से ${stockOf(current)} हो गया है। गिनती जाँचकर फिर से सेव करें।`,
  };
  throw new Refusal(409, 'stock_moved', message);
}

async function writeVariant(
  ctx: Context,
  product: ProductRow,
  was: VariantRow | undefined,
  wanted: Wanted & Pick<VariantRow, 'position' | 'stockId'>,
): Promise<VariantRow> {
  const { db } = ctx;
  const { options, price, position, stockId } = wanted;
  const picture = wanted.image === undefined ? was?.image : wanted.image;
  const values = {
    options,
    ...pricedAt(price, was),
    position,
    stockId,
    image: product.images.find((file) => file === picture) ?? null,
  };
  const saved = only(
    was
      ? await db.update(variants).set(values).where(eq(variants.id, was.id)).returning()
      : await db
          .insert(variants)
          .values({ ...values, productId: product.id })
          .returning(),
  );
  if (saved.price !== was?.price) {
    await db.insert(priceHistory).values({ variantId: saved.id, price: saved.price, since: ctx.clock.now() });
  }
  return saved;
}

/** Brings a product's variants, stock and lowest price in line with `changes`. The caller has locked the product. */
export async function saveVariants(
  ctx: Context,
  product: ProductRow,
  changes: ProductChanges,
  wasShared: boolean,
): Promise<void> {
  await lockStocks(ctx, await variantsOf(ctx, [product.id]));
  const current = await variantsOf(ctx, [product.id]);
  const wanted = wantedVariants(product, current, changes);
  checkVariants(product, current, wanted);

  const unclaimed = current.filter(({ id }) => !wanted.some((variant) => variant.id === id));
  const pairs = wanted.map((variant) => ({
    variant,
    was:
      current.find(({ id }) => id === variant.id) ?? unclaimed.find((old) => keyOf(old) === keyOf(variant)),
  }));
  const isRecounted = current.length > 0 && product.sharedStock !== wasShared;
  if (isRecounted && wanted.some(({ stock }) => stock === undefined)) {
    throw invalid('stock', {
      en: 'Give the stock too when you change whether the variants share it',
      hi: 'वैरिएंट का स्टॉक साझा या अलग करते समय स्टॉक भी लिखें',
    });
  }
  const isReplaced = !product.sharedStock && current.length > 0 && pairs.every(({ was }) => !was);
  if (isRecounted || isReplaced) checkNothingSold(current, changes);

  const pool = product.sharedStock
    ? (current[0]?.stockId ?? (await newStock(ctx, product.artisanId)))
    : undefined;
  const saved: VariantRow[] = [];
  const recounts = new Map<string, Recount>();
  for (const [position, { variant, was }] of pairs.entries()) {
    const own = was && !recounts.has(was.stockId) ? was.stockId : undefined;
    const stockId = pool ?? own ?? (await newStock(ctx, product.artisanId));
    // A piece that is read and sent back names its cut price, and means no change.
    const price = !changes.usualPrices && variant.price === was?.price ? usualOf(was) : variant.price;
    saved.push(await writeVariant(ctx, product, was, { ...variant, price, position, stockId }));
    recounts.set(stockId, {
      stockId,
      stock: variant.stock,
      stockWas: isRecounted ? undefined : variant.stockWas,
    });
  }
  await recountStock(ctx, [...recounts.values()], product.leadDays !== null);

  const savedIds = saved.map(({ id }) => id);
  await ctx.db
    .update(variants)
    .set({ removedAt: ctx.clock.now() })
    .where(
      and(eq(variants.productId, product.id), isNull(variants.removedAt), notInArray(variants.id, savedIds)),
    );
  await ctx.db
    .update(products)
    .set({ price: Math.min(...saved.map(({ price }) => price)) })
    .where(eq(products.id, product.id));
}
