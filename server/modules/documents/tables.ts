import { index, integer, jsonb, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import type { DocumentKind, PaymentMethod } from '../../../contract/choices';
import { id, moment, sequence } from '../../adapters/database/columns';
import { artisans } from '../artisans/tables';
import { parcels } from '../orders/tables';
import { refunds } from '../refunds/tables';
import type { Gst } from '../tax/gst';

export interface Party {
  name: string;
  address: string;
  state: string;
  gstin?: string | null;
  enrolment?: string | null;
}

/** Amounts are paise, and count the other way on a credit note. `total` is `price` × `quantity` − `discount`. */
export interface DocumentRow extends Gst {
  title: string;
  hsn: string;
  /** Null for a charge, such as shipping. */
  quantity: number | null;
  price: number;
  discount: number;
  total: number;
  /** Of a commission, and so on the books only once its balance is paid. */
  isBalance?: true;
}

/** All that a document says, as it stood when it was issued. */
export interface DocumentContent {
  from: Party;
  billTo: Party;
  /** Its state is the place of supply. */
  shipTo: Party;
  order?: { number: string; paymentMethod: PaymentMethod };
  /** The seller's, for the tax sheets. It is never drawn. */
  pan?: string | null;
  /** The invoices that a credit note corrects. */
  against?: { number: string; issuedAt: string }[];
  rows: DocumentRow[];
}

/** The last number given out. Its row stays locked until the document is committed, so a series has no gaps. */
export const documentSeries = pgTable(
  'document_series',
  {
    /** An artisan's id, or `market`. */
    issuer: text().notNull(),
    kind: text().$type<DocumentKind>().notNull(),
    year: integer().notNull(),
    last: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.issuer, table.kind, table.year] })],
);

/** A row says that the commission of this month, and of every earlier one, is invoiced. */
export const invoicedMonths = pgTable('invoiced_months', { month: text().primaryKey() });

export const documents = pgTable(
  'documents',
  {
    id: id(),
    sequence: sequence(),
    issuer: text().notNull(),
    kind: text().$type<DocumentKind>().notNull(),
    /** The calendar year in which its financial year began. */
    year: integer().notNull(),
    serial: integer().notNull(),
    number: text().notNull(),
    /** The seller or, on the market's own, the artisan who is billed. */
    artisanId: text()
      .notNull()
      .references(() => artisans.id),
    parcelId: text().references(() => parcels.id),
    refundId: text()
      .unique()
      .references(() => refunds.id),
    /** `2026-12`, on the market's own. */
    month: text(),
    content: jsonb().$type<DocumentContent>().notNull(),
    issuedAt: moment().notNull(),
  },
  (table) => [
    unique('documents_numbered_once').on(table.issuer, table.kind, table.year, table.serial),
    unique('documents_one_a_month').on(table.artisanId, table.month),
    index().on(table.parcelId),
    index().on(table.issuedAt),
  ],
);
export type DocumentRecord = typeof documents.$inferSelect;
