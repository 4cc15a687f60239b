import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { LIMITS } from '../../../contract/limits';
import type { CartAddition } from '../../../contract/requests/cart';
import type { Cart } from '../../../contract/wire/cart';
import { brought, builtOnce, insertBuiltOnce, type Given } from '../../adapters/database/builtOnce';
import { only } from '../../adapters/database/database';
import { inTransaction, together, type Context } from '../../context';
import { full, invalid, notFound, onHoliday, outOfStock, ownGoods, withdrawn } from '../../refusals';
import { artisans } from '../artisans/tables';
import { isShown, itsShop } from '../catalog/cards';
import { products, variants } from '../catalog/tables';
import type { FullOrder } from '../orders/records';
import { checkWorkDays } from '../workbench/refusals';
import { workDaysOf } from '../workbench/schedule';
import { cartEntries, cartView, getCart, unitsFromStock, wantedIn, type CartEntry } from './contents';
import { cartLines, carts, type CartRow } from './tables';

const touchCart = insertBuiltOnce(carts, (insert) =>
  insert
    .onConflictDoUpdate({ target: carts.userId, set: { updatedAt: brought(carts.updatedAt) } })
    .returning(),
);

/** Makes a buyer's cart changes and checkouts take turns, until the caller's transaction ends. */
export const lockCart = async ({ db, clock }: Context, userId: string): Promise<CartRow> =>
  only(await touchCart(db, { userId, updatedAt: clock.now() }));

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
const putInCart = insertBuiltOnce(cartLines, (insert) =>
  insert.onConflictDoUpdate({
    target: [cartLines.userId, cartLines.variantId, cartLines.note],
    set: { quantity: sql`${cartLines.quantity} + ${brought(cartLines.quantity)}` },
  }),
);

/** Checkout then starts from the order's choices. The caller has locked the cart. */
export async function returnToCart(ctx: Context, { id, buyerId, parcels }: FullOrder): Promise<void> {
  for (const { variantId, note, quantity } of parcels.flatMap(({ lines }) => lines))
    if (variantId) await putInCart(ctx.db, { userId: buyerId, variantId, note, quantity });
  await ctx.db.update(carts).set({ returnedFrom: id }).where(eq(carts.userId, buyerId));
}

const offeredAs = builtOnce((db, productId: Given<string>) =>
  db
    .select({ id: variants.id, artisanId: products.artisanId })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .innerJoin(artisans, itsShop)
    .where(and(eq(products.id, productId), isShown, isNull(variants.removedAt))),
);

async function chosenVariant(
  { db }: Context,
  userId: string,
  { productId, variantId }: CartAddition,
): Promise<string> {
  const offered = await offeredAs(db, productId);
  if (offered.length === 0) throw notFound('piece');
  if (offered.some(({ artisanId }) => artisanId === userId)) throw ownGoods();
  if (!variantId && offered.length > 1)
    throw invalid('variantId', {
      en: 'Choose which variant of this piece you want',
      hi: 'चुनें कि आपको इस चीज़ का कौन-सा वैरिएंट चाहिए',
    });
  const variant = offered.find(({ id }) => !variantId || id === variantId);
  if (!variant) throw notFound('variant of this piece');
  return variant.id;
}

export const addToCart = (ctx: Context, userId: string, addition: CartAddition): Promise<Cart> =>
  inTransaction(ctx, async (ctx) => {
    const [cart, variantId] = await together(ctx, (ctx) => [
      lockCart(ctx, userId),
      chosenVariant(ctx, userId, addition),
    ]);
    const line = { userId, variantId, note: addition.note ?? '', quantity: addition.quantity ?? 1 };
    const [, entries] = await together(ctx, (ctx) => [putInCart(ctx.db, line), cartEntries(ctx, userId)]);
    if (entries.length > LIMITS.cartLines)
      throw full({ en: 'cart', hi: 'आपके कार्ट' }, LIMITS.cartLines, {
        en: 'different pieces',
        hi: 'अलग-अलग चीज़ें',
      });
    for (const entry of entries.filter(({ item }) => item.variantId === variantId)) {
      checkAvailable(entries, entry);
      if (entry.item.quantity > LIMITS.quantity)
        throw invalid('quantity', {
          en: `Quantity can be at most ${LIMITS.quantity}`,
          hi: `संख्या ज़्यादा से ज़्यादा ${LIMITS.quantity} हो सकती है`,
        });
    }
    return cartView(ctx, cart, entries);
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

const removeLines = builtOnce((db, userId: Given<string>) =>
  db.delete(cartLines).where(eq(cartLines.userId, userId)),
);

const forgetReturn = builtOnce((db, userId: Given<string>) =>
  db
    .update(carts)
    .set({ returnedFrom: null })
    .where(and(eq(carts.userId, userId), isNotNull(carts.returnedFrom))),
);

/** The caller has locked the cart. */
export async function emptyOutCart(ctx: Context, userId: string): Promise<void> {
  await together(ctx, ({ db }) => [removeLines(db, userId), forgetReturn(db, userId)]);
}

export const clearCart = (ctx: Context, userId: string): Promise<Cart> =>
  changeCart(ctx, userId, (ctx) => emptyOutCart(ctx, userId));
