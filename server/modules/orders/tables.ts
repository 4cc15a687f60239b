import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgSequence,
  pgTable,
  text,
  unique,
} from 'drizzle-orm/pg-core';
import type { PaymentMethod } from '../../../contract/choices';
import type { Stage } from '../../../contract/commissions';
import type { Actor, Status } from '../../../contract/parcelMoves';
import type { PostalAddress } from '../../../contract/wire/account';
import type { Maker } from '../../../contract/wire/catalog';
import { id, moment, paise, sequence } from '../../adapters/database/columns';
import { users } from '../accounts/tables';
import { artisans } from '../artisans/tables';
import { products, stocks, variants } from '../catalog/tables';
import { coupons } from '../coupons/tables';

export const orderNumbers = pgSequence('order_numbers', { startWith: 100001 });

export const orders = pgTable(
  'orders',
  {
    id: id(),
    sequence: sequence(),
    number: text()
      .notNull()
      .unique()
      .default(sql`'KG-' || nextval('order_numbers')`),
    buyerId: text()
      .notNull()
      .references(() => users.id),
    /** Follows the parcels; kept here to filter by. */
    status: text().$type<Status>().notNull(),
    paymentMethod: text().$type<PaymentMethod>().notNull(),
    address: jsonb().$type<PostalAddress>().notNull(),
    billingAddress: jsonb().$type<PostalAddress>(),
    giftNote: text(),
    couponId: text().references(() => coupons.id),
    couponCode: text(),
    total: paise().notNull(),
    idempotencyKey: text(),
    /** Set only while the order waits for payment. */
    expiresAt: moment(),
    createdAt: moment().notNull(),
  },
  (table) => [
    index().on(table.createdAt, table.sequence),
    index().on(table.status, table.createdAt),
    unique('orders_one_per_key').on(table.buyerId, table.idempotencyKey),
    index()
      .on(table.couponId)
      .where(sql`${table.couponId} is not null`),
    index()
      .on(table.expiresAt)
      .where(sql`${table.expiresAt} is not null`),
  ],
);
export type OrderRow = typeof orders.$inferSelect;

/** GST as worked out at purchase. The rate is in basis points. */
const gst = () => ({
  rate: integer().notNull(),
  taxable: paise().notNull(),
  cgst: paise().notNull(),
  sgst: paise().notNull(),
  igst: paise().notNull(),
});

export const parcels = pgTable(
  'parcels',
  {
    id: id(),
    sequence: sequence(),
    orderId: text()
      .notNull()
      .references(() => orders.id),
    artisanId: text()
      .notNull()
      .references(() => artisans.id),
    status: text().$type<Status>().notNull(),
    /** The seller as they stood at purchase. */
    seller: jsonb().$type<Maker & { gstin: string | null }>().notNull(),
    commissionRate: integer().notNull(),
    takesReturns: boolean().notNull().default(true),
    /** Who bears the coupon on its lines. */
    discountBy: text().$type<'market' | 'artisan'>(),
    shipping: paise().notNull(),
    /** On the shipping charge. */
    ...gst(),
    /** Its lines and its shipping together, kept here to add up a shop's sales by. */
    cost: paise().notNull(),
    deliveryFrom: date().notNull(),
    deliveryTo: date().notNull(),
    carrier: text(),
    trackingNumber: text(),
    confirmedAt: moment(),
    shippedAt: moment(),
    /** When the buyer was told that it will soon count as delivered. */
    warnedAt: moment(),
    deliveredAt: moment(),
    deliveredBy: text().$type<Actor>(),
    refusedAt: moment(),
    /** When the sale entered the ledger. */
    bookedAt: moment(),
    /** These four are a commission's. The first is empty again while a change is being made. */
    shownAt: moment(),
    approvedAt: moment(),
    balancePaidAt: moment(),
    /** When it was cancelled, and the artisan kept the deposit. */
    forfeitedAt: moment(),
  },
  (table) => [
    unique('parcels_one_per_artisan').on(table.orderId, table.artisanId),
    // With `order_lines_sold`, it holds all that a shop's figures read, so that they need not visit the tables.
    index('parcels_sold').on(
      table.artisanId,
      table.confirmedAt,
      table.id,
      table.status,
      table.forfeitedAt,
      table.cost,
    ),
    index('parcels_unshipped')
      .on(table.artisanId)
      .where(sql`${table.status} in ('confirmed', 'in_making')`),
    index()
      .on(table.shippedAt)
      .where(sql`${table.status} = 'shipped'`),
  ],
);
export type ParcelRow = typeof parcels.$inferSelect;

export const orderLines = pgTable(
  'order_lines',
  {
    id: id(),
    sequence: sequence(),
    parcelId: text()
      .notNull()
      .references(() => parcels.id),
    /** A commissioned piece has no listing, and is two lines: one for each stage of its payment. */
    stage: text().$type<Stage>(),
    productId: text().references(() => products.id),
    variantId: text().references(() => variants.id),
    /** The stock that the pieces were taken from, if any was counted. */
    stockId: text().references(() => stocks.id),
    title: text().notNull(),
    variant: text().notNull(),
    image: text(),
    note: text().notNull(),
    hsn: text().notNull(),
    quantity: integer().notNull(),
    /** How many of them are back on the shelf. */
    restocked: integer().notNull().default(0),
    price: paise().notNull(),
    discount: paise().notNull(),
    total: paise().notNull(),
    ...gst(),
  },
  (table) => [
    index('order_lines_sold').on(table.parcelId, table.id, table.productId, table.quantity, table.total),
    index().on(table.productId),
    check('line_listed_or_staged', sql`(${table.stage} is null) = (${table.productId} is not null)`),
    check('line_total', sql`${table.total} = ${table.price} * ${table.quantity} - ${table.discount}`),
    check('line_tax', sql`${table.total} = ${table.taxable} + ${table.cgst} + ${table.sgst} + ${table.igst}`),
  ],
);
export type LineRow = typeof orderLines.$inferSelect;

export const parcelHistory = pgTable(
  'parcel_history',
  {
    sequence: sequence().primaryKey(),
    parcelId: text()
      .notNull()
      .references(() => parcels.id),
    status: text().$type<Status>().notNull(),
    by: text().$type<Actor>().notNull(),
    userId: text().references(() => users.id),
    reason: text().notNull().default(''),
    at: moment().notNull(),
  },
  (table) => [index().on(table.parcelId)],
);
