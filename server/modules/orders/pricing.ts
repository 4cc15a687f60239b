import { parcelTotal, sumOf } from '../../../contract/money';
import type { QuoteRequest } from '../../../contract/requests/orders';
import type { PostalAddress } from '../../../contract/wire/account';
import { together, type Context } from '../../context';
import { emptyCart, invalid, notDeliverable } from '../../refusals';
import { getAddress } from '../addresses/addresses';
import { makerOf } from '../artisans/shops';
import { sellsOnlyWithin } from '../artisans/terms';
import { checkAvailable } from '../cart/cart';
import { cartEntries, packParcels, type CartEntry, type CartParcel } from '../cart/contents';
import { marketSettings } from '../market/marketSettings';
import { rateFor, rulesInForce } from '../tax/rates';
import { splitSale } from '../tax/splitSale';
import type { GstRule } from '../tax/tables';
import type { LineRow, OrderRow, ParcelRow } from './tables';
import { redeem, type Redemption } from '../coupons/redeeming';
import type { Gst } from '../tax/gst';
import { checkCashAllowed } from './cash';

const LEAST_ONLINE_PAYMENT = 100;

export type PricedLine = Omit<LineRow, 'sequence' | 'parcelId' | 'restocked'>;
export type PricedParcel = Gst &
  Pick<
    ParcelRow,
    | 'artisanId'
    | 'seller'
    | 'commissionRate'
    | 'takesReturns'
    | 'discountBy'
    | 'shipping'
    | 'deliveryFrom'
    | 'deliveryTo'
  > & { lines: PricedLine[] };

/** The order that a cart would make. A line still has its id in the cart. */
export type PricedOrder = Pick<
  OrderRow,
  'paymentMethod' | 'address' | 'billingAddress' | 'giftNote' | 'couponId' | 'couponCode' | 'total'
> & { parcels: PricedParcel[] };

const lineOf = ({ item, product, stockId, isCounted }: CartEntry, rules: GstRule[], discount: number) => ({
  id: item.id,
  stage: null,
  productId: item.productId,
  variantId: item.variantId,
  stockId: isCounted ? stockId : null,
  title: item.title,
  variant: item.variant,
  image: item.image,
  note: item.note,
  hsn: product.hsn,
  quantity: item.quantity,
  price: item.price,
  discount,
  total: item.price * item.quantity - discount,
  rate: rateFor(rules, product, item.price - discount / item.quantity),
});

interface Terms extends Pick<PricedOrder, 'paymentMethod' | 'address'> {
  rules: GstRule[];
  commissionRate: number;
  redemption: Redemption | undefined;
}

function priceParcel({ shop, entries, shipping, delivery }: CartParcel, terms: Terms): PricedParcel {
  const { address, commissionRate, redemption } = terms;
  const onlyWithin = sellsOnlyWithin(shop);
  if (onlyWithin !== null && onlyWithin !== address.state) throw notDeliverable(shop.name, onlyWithin);
  const split = splitSale({
    lines: entries.map((entry) => lineOf(entry, terms.rules, redemption?.discounts.get(entry.item.id) ?? 0)),
    shipping,
    sameState: shop.state === address.state,
    sellerHasGstin: shop.gstin !== null,
    marketCollects: terms.paymentMethod === 'online',
    commissionRate,
  });
  return {
    artisanId: shop.id,
    seller: { ...makerOf(shop), gstin: shop.gstin },
    commissionRate,
    takesReturns: shop.takesReturns,
    discountBy: split.lines.some(({ discount }) => discount > 0)
      ? redemption?.coupon.artisanId
        ? 'artisan'
        : 'market'
      : null,
    shipping,
    ...split.shipping,
    deliveryFrom: delivery.from,
    deliveryTo: delivery.to,
    lines: split.lines,
  };
}

export async function postalAddress(ctx: Context, buyerId: string, id: string): Promise<PostalAddress> {
  const { name, phone, line1, line2, city, state, pincode } = await getAddress(ctx, buyerId, id);
  return { name, phone, line1, line2, city, state, pincode };
}

/** Prices the buyer's cart from the catalogue. The quote and the order both come from here, so they agree. */
export async function priceCart(ctx: Context, buyerId: string, request: QuoteRequest): Promise<PricedOrder> {
  const { paymentMethod, couponCode, billingAddressId, giftNote = null } = request;
  const [address, billingAddress, entries, rules, { commissionRate }] = await together(ctx, (ctx) => [
    postalAddress(ctx, buyerId, request.addressId),
    billingAddressId ? postalAddress(ctx, buyerId, billingAddressId) : null,
    cartEntries(ctx, buyerId),
    rulesInForce(ctx),
    marketSettings(ctx),
  ]);
  if (paymentMethod === 'online' && !ctx.gateway) {
    throw invalid('paymentMethod', {
      en: 'This market takes cash on delivery only',
      hi: 'इस बाज़ार में सिर्फ़ कैश ऑन डिलीवरी चलती है',
    });
  }

  if (entries.length === 0) throw emptyCart();
  for (const entry of entries) checkAvailable(entries, entry);

  const redemption = couponCode ? await redeem(ctx, buyerId, couponCode, entries) : undefined;
  const terms = { redemption, paymentMethod, address, rules, commissionRate };
  const parcels = (await packParcels(ctx, entries)).map((parcel) => priceParcel(parcel, terms));
  const total = sumOf(parcels, parcelTotal);
  if (paymentMethod === 'online' && total < LEAST_ONLINE_PAYMENT) {
    throw invalid('paymentMethod', {
      en: 'An online payment must be at least ₹1',
      hi: 'ऑनलाइन भुगतान कम से कम ₹1 का होना चाहिए',
    });
  }
  if (paymentMethod === 'cod') {
    await checkCashAllowed(
      ctx,
      buyerId,
      parcels,
      entries.flatMap(({ shop }) => (shop.takesCash ? [] : shop.name)),
    );
  }
  const coupon = { couponId: redemption?.coupon.id ?? null, couponCode: redemption?.coupon.code ?? null };
  return { paymentMethod, address, billingAddress, giftNote, ...coupon, total, parcels };
}
