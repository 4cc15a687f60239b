import { desc, eq, sql } from 'drizzle-orm';
import { dayInIndia } from '../../../contract/calendar';
import type { SalesQuery } from '../../../contract/requests/orders';
import type { Context } from '../../context';
import { salesMatching } from '../orders/lists';
import { orderLines, orders, parcels, type LineRow, type OrderRow, type ParcelRow } from '../orders/tables';
import { toCsv, type Value } from './csv';

interface Sold {
  order: OrderRow;
  parcel: ParcelRow;
  line: LineRow;
  /** What belongs to the parcel as a whole stands on its first line, so that each column adds up. */
  isFirst: boolean;
  refunded: number;
}

const amount =
  (ofLine: (sold: Sold) => number, ofParcel: (parcel: ParcelRow) => number = () => 0) =>
  (sold: Sold): number =>
    (ofLine(sold) + (sold.isFirst ? ofParcel(sold.parcel) : 0)) / 100;

const tax = (part: 'taxable' | 'cgst' | 'sgst' | 'igst') =>
  amount(
    ({ line }) => line[part],
    (parcel) => parcel[part],
  );

const COLUMNS: Record<string, (sold: Sold) => Value> = {
  Order: ({ order }) => order.number,
  Date: ({ order }) => dayInIndia(order.createdAt),
  Status: ({ parcel }) => parcel.status,
  Payment: ({ order }) => order.paymentMethod,
  Buyer: ({ order }) => order.address.name,
  Phone: ({ order }) => order.address.phone,
  Address: ({ order }) => [order.address.line1, order.address.line2].filter(Boolean).join(', '),
  City: ({ order }) => order.address.city,
  State: ({ order }) => order.address.state,
  'PIN code': ({ order }) => order.address.pincode,
  Piece: ({ line }) => line.title,
  Variant: ({ line }) => line.variant,
  Personalisation: ({ line }) => line.note,
  HSN: ({ line }) => line.hsn,
  'GST rate': ({ line }) => line.rate / 100,
  Quantity: ({ line }) => (line.stage === 'deposit' ? 0 : line.quantity),
  Price: amount(({ line }) => line.price),
  Discount: amount(({ line }) => line.discount),
  Shipping: ({ parcel, isFirst }) => (isFirst ? parcel.shipping / 100 : 0),
  Total: amount(
    ({ line }) => line.total,
    ({ shipping }) => shipping,
  ),
  'Taxable value': tax('taxable'),
  CGST: tax('cgst'),
  SGST: tax('sgst'),
  IGST: tax('igst'),
  Refunded: amount(({ refunded }) => -refunded),
  Carrier: ({ parcel }) => parcel.carrier,
  'Tracking number': ({ parcel }) => parcel.trackingNumber,
};

const lineRefunds = sql`(select coalesce(sum(part.amount), 0) from refund_lines part
  where part.line_id = order_lines.id and part.refund_id in (select id from refunds where order_id = orders.id))`;

/** What a parcel's refunds hold beyond their lines. */
const shippingRefunds = sql`(select coalesce(sum(refund.amount -
    (select coalesce(sum(part.amount), 0) from refund_lines part where part.refund_id = refund.id)), 0)
  from refunds refund where refund.order_id = orders.id and refund.parcel_id = parcels.id)`;

/** A row for each line of the artisan's own parcels, in rupees. */
export async function exportSales(ctx: Context, artisanId: string, query: SalesQuery): Promise<string> {
  const rows = await ctx.db
    .select({
      ...{ order: orders, parcel: parcels, line: orderLines },
      forLine: sql`${lineRefunds}`.mapWith(Number),
      forShipping: sql`${shippingRefunds}`.mapWith(Number),
    })
    .from(orderLines)
    .innerJoin(parcels, eq(parcels.id, orderLines.parcelId))
    .innerJoin(orders, eq(orders.id, parcels.orderId))
    .where(salesMatching(ctx, artisanId, query))
    .orderBy(desc(orders.createdAt), desc(orders.sequence), orderLines.sequence);
  const lines = rows.map(({ forLine, forShipping, ...row }, at) => {
    const isFirst = rows[at - 1]?.parcel.id !== row.parcel.id;
    const sold = { ...row, isFirst, refunded: forLine + (isFirst ? forShipping : 0) };
    return Object.values(COLUMNS).map((valueOf) => valueOf(sold));
  });
  return toCsv([Object.keys(COLUMNS), ...lines]);
}
