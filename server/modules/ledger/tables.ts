import { sql } from 'drizzle-orm';
import { index, integer, pgTable, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import type { Account, LedgerEvent } from '../../../contract/accounts';
import { moment, paise, sequence } from '../../adapters/database/columns';
import { artisans } from '../artisans/tables';
import { orders, parcels } from '../orders/tables';

/** Triggers keep it append-only, and refuse a posting whose entries do not add up to zero. */
export const ledgerEntries = pgTable(
  'ledger_entries',
  {
    sequence: sequence().primaryKey(),
    postingId: text().notNull(),
    event: text().$type<LedgerEvent>().notNull(),
    account: text().$type<Account>().notNull(),
    /** A debit is positive, a credit negative. */
    amount: paise().notNull(),
    orderId: text().references(() => orders.id),
    parcelId: text().references(() => parcels.id),
    artisanId: text().references(() => artisans.id),
    note: text().notNull().default(''),
    /** The bank's or the gateway's, for an event that must not be entered twice. */
    reference: text(),
    at: moment().notNull(),
  },
  (table) => [
    index().on(table.postingId),
    index().on(table.orderId),
    index().on(table.at),
    index().on(table.artisanId, table.account),
    uniqueIndex('ledger_reference_once')
      .on(table.event, table.reference, table.account)
      .where(sql`${table.reference} is not null`),
  ],
);

/** An artisan's running totals for a financial year, less reversals. TDS and the market's share are read from them. */
export const artisanYears = pgTable(
  'artisan_years',
  {
    artisanId: text()
      .notNull()
      .references(() => artisans.id),
    year: integer().notNull(),
    gross: paise().notNull(),
    withheld: paise().notNull().default(0),
    /** By buyers, with GST. The entries do not hold it for cash, which never passes through the market. */
    paid: paise().notNull().default(0),
    commission: paise().notNull().default(0),
    commissionGst: paise().notNull().default(0),
    marketCoupons: paise().notNull().default(0),
  },
  (table) => [primaryKey({ columns: [table.artisanId, table.year] })],
);
