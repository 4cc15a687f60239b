import type { Order } from '../../contract/wire/orders';
import { sendToGoogle } from './googleAnalytics';

declare global {
  interface Window {
    dataLayer?: object[];
  }
}

const COUNTED = 'karigar:countedOrders';

interface Goods {
  productId: string | null;
  title: string;
  price: number;
  quantity: number;
}

export function trackPageView(path: string): void {
  const page = { page_path: path, page_location: window.location.origin + path };
  (window.dataLayer ??= []).push({ event: 'page_view', ...page });
  sendToGoogle('page_view', page);
}

/** Takes paise, and reports rupees in GA4's shape. */
export function trackGoods(
  event: 'view_item' | 'add_to_cart' | 'purchase',
  goods: Goods[],
  value: number,
  more: object = {},
): void {
  const items = goods.map(({ productId, title, price, quantity }) => ({
    item_id: productId,
    item_name: title,
    price: price / 100,
    quantity,
  }));
  const ecommerce = { currency: 'INR', value: value / 100, items, ...more };
  (window.dataLayer ??= []).push({ event, ecommerce });
  sendToGoogle(event, ecommerce);
}

/** Counts an order the first time that this browser is shown it. */
export function trackPurchase({ number, parcels, total, shipping, gst }: Order): void {
  const counted = localStorage.getItem(COUNTED)?.split(' ') ?? [];
  if (counted.includes(number)) return;
  localStorage.setItem(COUNTED, [...counted, number].join(' '));
  const lines = parcels.flatMap((parcel) => parcel.lines);
  trackGoods('purchase', lines, total - shipping, {
    transaction_id: number,
    tax: gst / 100,
    shipping: shipping / 100,
  });
}
