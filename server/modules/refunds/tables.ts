import { sql } from 'drizzle-orm';
import { boolean, check, index, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Refund } from '../../../contract/wire/orders';
import { id, moment, paise, sequence } from '../../adapters/database/columns';
import { orderLines, orders, parcels } from '../orders/tables';
import { payments } from '../payments/tables';

/** Each undoes part of a sale, or returns a payment that no order waited for. */
export const refunds = pgTable(
  'refunds',
  {
    id: id(),
    sequence: sequence(),
    orderId: text()
      .notNull()
      .references(() => orders.id),
    paymentId: text().references(() => payments.id),
    parcelId: text().references(() => parcels.id),
    amount: paise().notNull(),
    /** The parts of `amount` that the buyer already has, from their bank or from the gateway's dashboard. */
    chargedBack: paise().notNull().default(0),
    refundedOutside: paise().notNull().default(0),
    reason: text().notNull(),
    status: text().$type<Refund['status']>().notNull().default('pending'),
    /** `unpaid` strikes pieces off a cash parcel that nobody has paid for, so no money moves. */
    method: text().$type<Refund['method'] | 'unpaid'>().notNull().default('gateway'),
    gatewayRefundId: text().unique(),
    /** Counts an admin's retries, each of which needs a new idempotency key. */
    attempt: integer().notNull().default(1),
    problem: text().notNull().default(''),
    upiId: text(),
    reference: text(),
    createdAt: moment().notNull(),
    processedAt: moment(),
  },
  (table) => [
    index().on(table.parcelId),
    index().on(table.orderId),
    index()
      .on(table.status)
      .where(sql`${table.status} <> 'processed'`),
    check('refund_positive', sql`${table.amount} > 0`),
    check('refund_covered_within', sql`${table.chargedBack} + ${table.refundedOutside} <= ${table.amount}`),
  ],
);

export type RefundRow = typeof refunds.$inferSelect;

/** The part of a refund that is for goods. The rest of a parcel's refund is its shipping. */
export const refundLines = pgTable(
  'refund_lines',
  {
    refundId: text()
      .notNull()
      .references(() => refunds.id),
    lineId: text()
      .notNull()
      .references(() => orderLines.id),
    quantity: integer().notNull(),
    amount: paise().notNull(),
  },
  (table) => [index().on(table.lineId), primaryKey({ columns: [table.refundId, table.lineId] })],
);

/** Made at the gateway without the market's asking, as in its dashboard. The id is the gateway's. */
export const outsideRefunds = pgTable(
  'outside_refunds',
  {
    id: text().primaryKey(),
    orderId: text()
      .notNull()
      .references(() => orders.id),
    paymentId: text()
      .notNull()
      .references(() => payments.id),
    amount: paise().notNull(),
    failed: boolean().notNull(),
    createdAt: moment().notNull(),
  },
  (table) => [index().on(table.orderId)],
);
export type OutsideRefundRow = typeof outsideRefunds.$inferSelect;
