import { eq, sql } from 'drizzle-orm';
import { LIMITS } from '../../../contract/limits';
import type { CartAddition } from '../../../contract/requests/cart';
import type { Cart } from '../../../contract/wire/cart';
import { inTransaction, type Context } from '../../context';
import { full, invalid, notFound, onHoliday, outOfStock, ownGoods, withdrawn } from '../../refusals';
import { variantsOf, type StockedVariant } from '../catalog/cards';
import { findListing } from '../catalog/products';
import type { FullOrder } from '../orders/records';
import { checkWorkDays } from '../workbench/refusals';
import { workDaysOf } from '../workbench/schedule';
import { cartEntries, getCart, unitsFromStock, wantedIn, type CartEntry } from './contents';
import { cartLines, carts } from './tables';

/** Makes a buyer's cart changes and checkouts take turns, until the caller's transaction ends. */
export async function lockCart({ db, clock }: Context, userId: string): Promise<void> {
  const updatedAt = clock.now();
  await db
    .insert(carts)
    .values({ userId, updatedAt })
    .onConflictDoUpdate({ target: carts.userId, set: { updatedAt } });
}

const changeCart = (ctx: Context, userId: string, change: (ctx: Context) => Promise<void>): Promise<Cart> =>
  inTransaction(ctx, async (ctx) => {
    await lockCart(ctx, userId);
    await change(ctx);
    return getCart(ctx, userId);
  });

export function checkAvailable(
  entries: CartEntry[],
  { item, stockId, isOnSale, isCounted, shop }: CartEntry,
): void {
  if (shop.onHoliday) throw onHoliday(shop.name, item.title);
  if (!isOnSale) throw withdrawn(item.title);
  if (isCounted && unitsFromStock(entries, stockId) > item.stock) throw outOfStock(item.title, item.stock);
  if (!isCounted) checkWorkDays(workDaysOf(wantedIn(entries.filter((entry) => entry.shop.id === shop.id))));
}

/** Adds to the line of the same variant and note, if there is one. The caller has locked the cart. */
async function putInCart(
  { db }: Context,
  userId: string,
  line: { variantId: string; note: string; quantity: number },
): Promise<void> {
  const { variantId, note, quantity } = line;
  await db
    .insert(cartLines)
    .values({ userId, variantId, note, quantity })
    .onConflictDoUpdate({
      target: [cartLines.userId, cartLines.variantId, cartLines.note],
      set: { quantity: sql`${cartLines.quantity} + ${quantity}` },
    });
}

/** Checkout then starts from the order's choices. The caller has locked the cart. */
export async function returnToCart(ctx: Context, { id, buyerId, parcels }: FullOrder): Promise<void> {
  for (const { variantId, note, quantity } of parcels.flatMap(({ lines }) => lines))
    if (variantId) await putInCart(ctx, buyerId, { variantId, note, quantity });
  await ctx.db.update(carts).set({ returnedFrom: id }).where(eq(carts.userId, buyerId));
}

function chosenVariant(offered: StockedVariant[], variantId: string | null | undefined): StockedVariant {
  if (!variantId && offered.length > 1)
    throw invalid('variantId', {
      en: 'Choose which variant of this piece you want',
      hi: 'चुनें कि आपको इस चीज़ का कौन-सा वैरिएंट चाहिए',
    });
  const variant = offered.find(({ id }) => !variantId || id === variantId);
  if (!variant) throw notFound('variant of this piece');
  return variant;
}

export const addToCart = (ctx: Context, userId: string, addition: CartAddition): Promise<Cart> =>
  changeCart(ctx, userId, async (ctx) => {
    const { product } = await findListing(ctx, addition.productId);
    if (product.artisanId === userId) throw ownGoods();
    const variant = chosenVariant(await variantsOf(ctx, [product.id]), addition.variantId);
    await putInCart(ctx, userId, {
      variantId: variant.id,
      note: addition.note ?? '',
      quantity: addition.quantity ?? 1,
    });

    const entries = await cartEntries(ctx, userId);
    if (entries.length > LIMITS.cartLines)
      throw full({ en: 'cart', hi: 'आपके कार्ट' }, LIMITS.cartLines, {
        en: 'different pieces',
        hi: 'अलग-अलग चीज़ें',
      });
    for (const entry of entries.filter(({ item }) => item.variantId === variant.id)) {
      checkAvailable(entries, entry);
      if (entry.item.quantity > LIMITS.quantity)
        throw invalid('quantity', {
          en: `Quantity can be at most ${LIMITS.quantity}`,
          hi: `संख्या ज़्यादा से ज़्यादा ${LIMITS.quantity} हो सकती है`,
        });
    }
  });

/** Zero removes the line. Lowering is always allowed, so a buyer can mend a cart that stock has fallen below. */
export const setQuantity = (ctx: Context, userId: string, lineId: string, quantity: number): Promise<Cart> =>
  changeCart(ctx, userId, async (ctx) => {
    const entries = await cartEntries(ctx, userId);
    const entry = entries.find(({ item }) => item.id === lineId);
    if (!entry) throw notFound('item in your cart');
    const isMore = quantity > entry.item.quantity;
    entry.item.quantity = quantity;
    if (isMore) checkAvailable(entries, entry);
    if (quantity === 0 && entries.length === 1) await emptyOutCart(ctx, userId);
    else if (quantity === 0) await ctx.db.delete(cartLines).where(eq(cartLines.id, lineId));
    else await ctx.db.update(cartLines).set({ quantity }).where(eq(cartLines.id, lineId));
  });

/** The caller has locked the cart. */
export async function emptyOutCart({ db }: Context, userId: string): Promise<void> {
  await db.delete(cartLines).where(eq(cartLines.userId, userId));
  await db.update(carts).set({ returnedFrom: null }).where(eq(carts.userId, userId));
}

export const clearCart = (ctx: Context, userId: string): Promise<Cart> =>
  changeCart(ctx, userId, (ctx) => emptyOutCart(ctx, userId));
