import { sql } from 'drizzle-orm';
import { index, jsonb, pgTable, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { ClaimReason, ClaimStatus } from '../../../contract/claims';
import type { Claim, Units } from '../../../contract/wire/claims';
import { id, moment, sequence } from '../../adapters/database/columns';
import { orders, parcels } from '../orders/tables';

/** Returns, and claims that a parcel has not arrived. The order's lock guards them. */
export const claims = pgTable(
  'claims',
  {
    id: id(),
    sequence: sequence(),
    orderId: text()
      .notNull()
      .references(() => orders.id),
    parcelId: text()
      .notNull()
      .references(() => parcels.id),
    reason: text().$type<ClaimReason>().notNull(),
    status: text().$type<ClaimStatus>().notNull(),
    lines: jsonb().$type<Units>().notNull(),
    photos: text().array().notNull(),
    upiId: text(),
    history: jsonb().$type<Claim['history']>().notNull(),
    dueAt: moment(),
    createdAt: moment().notNull(),
    closedAt: moment(),
  },
  (table) => [
    index().on(table.status),
    index().on(table.orderId),
    index()
      .on(table.dueAt)
      .where(sql`${table.dueAt} is not null`),
    uniqueIndex('claims_one_open')
      .on(table.parcelId)
      .where(sql`${table.closedAt} is null`),
  ],
);
export type ClaimRow = typeof claims.$inferSelect;
