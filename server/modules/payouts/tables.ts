import { sql } from 'drizzle-orm';
import { check, index, jsonb, pgSequence, pgTable, text } from 'drizzle-orm/pg-core';
import type { Bank } from '../../../contract/requests/shops';
import type { Payout } from '../../../contract/wire/money';
import { id, moment, paise, sequence } from '../../adapters/database/columns';
import { artisans } from '../artisans/tables';
import { parcels } from '../orders/tables';

export const payoutNumbers = pgSequence('payout_numbers', { startWith: 1001 });

export const payouts = pgTable(
  'payouts',
  {
    id: id(),
    sequence: sequence(),
    number: text()
      .notNull()
      .unique()
      .default(sql`'PO' || nextval('payout_numbers')`),
    batchId: text().notNull(),
    artisanId: text()
      .notNull()
      .references(() => artisans.id),
    amount: paise().notNull(),
    /** As it stood when the batch was made. Once the payout is decided, only the last digits are kept. */
    bank: jsonb().$type<Bank>().notNull(),
    status: text().$type<Payout['status']>().notNull().default('pending'),
    reference: text(),
    reason: text().notNull().default(''),
    createdAt: moment().notNull(),
  },
  (table) => [
    index().on(table.status),
    index().on(table.batchId),
    index().on(table.artisanId),
    check('payout_positive', sql`${table.amount} > 0`),
  ],
);
export type PayoutRow = typeof payouts.$inferSelect;

/** The payout that first took in each parcel's earnings, or its debt. */
export const payoutParcels = pgTable(
  'payout_parcels',
  {
    parcelId: text()
      .primaryKey()
      .references(() => parcels.id),
    payoutId: text()
      .notNull()
      .references(() => payouts.id),
  },
  (table) => [index().on(table.payoutId)],
);
