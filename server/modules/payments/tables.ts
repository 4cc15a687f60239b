import { sql } from 'drizzle-orm';
import { boolean, index, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { id, moment, paise } from '../../adapters/database/columns';
import { orders } from '../orders/tables';
import type { Chargeback } from '../../../contract/wire/money';

/** True for the second of a commission's two payments. */
const isBalance = () => boolean().notNull().default(false);

/** What the gateway was asked to collect. Every attempt at one payment uses the same one. */
export const gatewayOrders = pgTable(
  'gateway_orders',
  {
    id: text().primaryKey(),
    orderId: text()
      .notNull()
      .references(() => orders.id),
    isBalance: isBalance(),
    gateway: text().notNull(),
    amount: paise().notNull(),
    /** When the poller next asks for its payments. Null once it is paid, or too old to be. */
    nextCheckAt: moment(),
    /** When the buyer last set out to pay a balance, which may be long after the order. */
    startedAt: moment(),
  },
  (table) => [
    unique('gateway_orders_one_per_payment').on(table.orderId, table.isBalance),
    index()
      .on(table.nextCheckAt)
      .where(sql`${table.nextCheckAt} is not null`),
  ],
);
export type GatewayOrderRow = typeof gatewayOrders.$inferSelect;

/** Fingerprints of the webhooks that have been queued. */
export const gatewayEvents = pgTable('gateway_events', {
  id: text().primaryKey(),
  receivedAt: moment().notNull(),
});

/** Money that the gateway has captured. */
export const payments = pgTable(
  'payments',
  {
    id: id(),
    orderId: text()
      .notNull()
      .references(() => orders.id),
    gatewayPaymentId: text().notNull().unique(),
    isBalance: isBalance(),
    amount: paise().notNull(),
    /** False if it came when the order no longer waited for it. */
    applied: boolean().notNull(),
    createdAt: moment().notNull(),
  },
  (table) => [index().on(table.orderId)],
);
export type PaymentRow = typeof payments.$inferSelect;

/** Tries that brought no money, kept for whoever has to answer "I paid, where is my order?". */
export const failedPayments = pgTable(
  'failed_payments',
  {
    orderId: text()
      .notNull()
      .references(() => orders.id),
    gatewayPaymentId: text().notNull(),
    isBalance: isBalance(),
    outcome: text().$type<'declined' | 'unsigned'>().notNull(),
    createdAt: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.orderId, table.gatewayPaymentId] })],
);

/** A buyer's bank disputes a payment. The id is the gateway's. */
export const chargebacks = pgTable(
  'chargebacks',
  {
    id: text().primaryKey(),
    orderId: text()
      .notNull()
      .references(() => orders.id),
    paymentId: text()
      .notNull()
      .references(() => payments.id),
    amount: paise().notNull(),
    status: text().$type<Chargeback['status']>().notNull(),
    createdAt: moment().notNull(),
  },
  (table) => [index().on(table.status), index().on(table.orderId)],
);
