import { isDeepStrictEqual } from 'node:util';
import { eq } from 'drizzle-orm';
import { sumOf } from '../../../contract/money';
import { variantLabel } from '../../../contract/variants';
import type { PostalAddress } from '../../../contract/wire/account';
import type { Cart, CartItem } from '../../../contract/wire/cart';
import type { DateRange } from '../../../contract/wire/shapes';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import { columnsOf } from '../../adapters/database/columns';
import { only } from '../../adapters/database/database';
import { together, type Context } from '../../context';
import { listAddresses } from '../addresses/addresses';
import { makerOf } from '../artisans/shops';
import { artisans, type ArtisanRow } from '../artisans/tables';
import { shippingFor } from '../artisans/terms';
import { itsShop, onSale } from '../catalog/cards';
import { buyable } from '../catalog/stock';
import { products, stocks, variants, type ProductRow } from '../catalog/tables';
import { orders } from '../orders/tables';
import { readBenches } from '../workbench/benches';
import { deliveryFor, type Wanted } from '../workbench/schedule';
import { cartLines, carts, type CartRow } from './tables';

const piece = columnsOf(products, [
  'id',
  'title',
  'options',
  'images',
  'hsn',
  'gstRate',
  'shippingFee',
  'leadDays',
  'batchSize',
]);
const seller = columnsOf(artisans, [
  ...(['id', 'name', 'craft', 'town', 'state', 'gstin', 'onHoliday', 'dispatchDays'] as const),
  ...(['shippingFee', 'freeShippingFrom', 'takesCash', 'takesReturns'] as const),
]);
type Seller = Pick<ArtisanRow, keyof typeof seller>;

/** A cart line, at today's price and stock. */
export interface CartEntry {
  item: CartItem;
  product: Pick<ProductRow, keyof typeof piece>;
  shop: Seller;
  stockId: string;
  /** False for a piece that is made to order. */
  isCounted: boolean;
  isOnSale: boolean;
}

const linesOf = builtOnce((db, userId: Given<string>) =>
  db
    .select({
      ...{ product: piece, shop: seller, available: stocks.available, onSale },
      line: columnsOf(cartLines, ['id', 'note', 'quantity']),
      variant: columnsOf(variants, ['id', 'stockId', 'options', 'price', 'image', 'removedAt']),
    })
    .from(cartLines)
    .innerJoin(variants, eq(variants.id, cartLines.variantId))
    .innerJoin(stocks, eq(stocks.id, variants.stockId))
    .innerJoin(products, eq(products.id, variants.productId))
    .innerJoin(artisans, itsShop)
    .where(eq(cartLines.userId, userId))
    .orderBy(cartLines.sequence),
);

export async function cartEntries({ db }: Context, userId: string): Promise<CartEntry[]> {
  const rows = await linesOf(db, userId);
  return rows.map(({ product, shop, line, variant, available, onSale }) => {
    const isOnSale = onSale && !variant.removedAt;
    const item = {
      id: line.id,
      productId: product.id,
      variantId: variant.id,
      artisanId: shop.id,
      title: product.title,
      variant: variantLabel(product.options, variant.options),
      image: variant.image ?? product.images[0] ?? null,
      note: line.note,
      quantity: line.quantity,
      price: variant.price,
      stock: isOnSale ? buyable(available) : 0,
    };
    return { product, shop, item, stockId: variant.stockId, isCounted: available !== null, isOnSale };
  });
}

/** Lines with different notes draw on the same stock. */
export const unitsFromStock = (entries: CartEntry[], stockId: string): number =>
  sumOf(entries, (entry) => (entry.stockId === stockId ? entry.item.quantity : 0));

const goodsTotal = (entries: CartEntry[]): number => sumOf(entries, ({ item }) => item.price * item.quantity);

export interface CartParcel {
  shop: Seller;
  entries: CartEntry[];
  shipping: number;
  delivery: DateRange;
}

export const wantedIn = (entries: CartEntry[]): Wanted[] =>
  entries.map(({ product, item }) => ({ product, quantity: item.quantity }));

export async function packParcels(ctx: Context, all: CartEntry[]): Promise<CartParcel[]> {
  const shops = new Map(all.map(({ shop }) => [shop.id, shop]));
  const benchOf = await readBenches(ctx, [...shops.keys()]);
  return [...shops.values()].map((shop) => {
    const entries = all.filter((entry) => entry.shop.id === shop.id);
    const pieces = entries.map(({ product }) => product);
    return {
      shop,
      entries,
      shipping: shippingFor(shop, pieces, goodsTotal(entries)),
      delivery: deliveryFor(benchOf(shop.id), shop.dispatchDays, wantedIn(entries)),
    };
  });
}

/** An order holds copies of its addresses, so one that was since changed or deleted is not found. */
async function choicesOf(ctx: Context, orderId: string): Promise<Cart['earlierChoices']> {
  const order = only(await ctx.db.select().from(orders).where(eq(orders.id, orderId)));
  const saved = await listAddresses(ctx, order.buyerId);
  const idOf = (copy: PostalAddress | null) =>
    (copy && saved.find((address) => isDeepStrictEqual(address, { ...address, ...copy }))?.id) ?? null;
  const { couponCode, giftNote, address, billingAddress } = order;
  return { couponCode, giftNote, addressId: idOf(address), billingAddressId: idOf(billingAddress) };
}

export async function cartView(ctx: Context, cart: CartRow | undefined, entries: CartEntry[]): Promise<Cart> {
  return {
    items: entries.map(({ item }) => item),
    parcels: (await packParcels(ctx, entries)).map(({ shop, shipping, delivery }) => ({
      artisan: makerOf(shop),
      shipping,
      delivery,
      takesCash: shop.takesCash,
    })),
    total: goodsTotal(entries),
    itemCount: sumOf(entries, ({ item }) => item.quantity),
    earlierChoices: cart?.returnedFrom ? await choicesOf(ctx, cart.returnedFrom) : null,
    updatedAt: (cart?.updatedAt ?? ctx.clock.now()).toISOString(),
  };
}

const cartOf = builtOnce((db, userId: Given<string>) =>
  db.select().from(carts).where(eq(carts.userId, userId)),
);

export async function getCart(ctx: Context, userId: string): Promise<Cart> {
  const [entries, [cart]] = await together(ctx, (ctx) => [cartEntries(ctx, userId), cartOf(ctx.db, userId)]);
  return cartView(ctx, cart, entries);
}
