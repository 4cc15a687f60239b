import { boolean, index, integer, jsonb, pgTable, text, unique } from 'drizzle-orm/pg-core';
import type { CredentialKind, CredentialStatus } from '../../../contract/provenance';
import type { Maker } from '../../../contract/wire/catalog';
import type { Making } from '../../../contract/wire/provenance';
import { id, moment, sequence } from '../../adapters/database/columns';
import { artisans } from '../artisans/tables';
import { products } from '../catalog/tables';
import { orderLines } from '../orders/tables';

const artisanId = () =>
  text()
    .notNull()
    .references(() => artisans.id);
const making = () => ({ story: text().notNull().default(''), photos: text().array().notNull().default([]) });

/** How a listing's pieces are made. */
export const makings = pgTable('makings', {
  productId: text()
    .primaryKey()
    .references(() => products.id),
  artisanId: artisanId(),
  ...making(),
});

/** What is known of an order line's pieces. It is a copy, so that it outlives the listing. The order's lock guards it. */
export const pieceRecords = pgTable(
  'piece_records',
  {
    lineId: text()
      .primaryKey()
      .references(() => orderLines.id),
    artisanId: artisanId(),
    title: text().notNull(),
    variant: text().notNull(),
    image: text(),
    category: text().notNull(),
    maker: jsonb().$type<Maker>().notNull(),
    ownerName: text().notNull(),
    place: text().notNull(),
    materials: text().array().notNull(),
    madeToOrder: boolean().notNull(),
    madeOn: text().notNull().default(''),
    ...making(),
    /** Follows the listing's until the parcel is sent. */
    usualMaking: jsonb().$type<Making>().notNull(),
    /** Null until the parcel is sent. */
    sent: integer(),
    returned: integer().notNull().default(0),
    amendedAt: moment(),
  },
  (table) => [index().on(table.artisanId)],
);
export type RecordRow = typeof pieceRecords.$inferSelect;

export const pieces = pgTable(
  'pieces',
  {
    serial: text().primaryKey(),
    lineId: text()
      .notNull()
      .references(() => pieceRecords.lineId),
    /** From 1. Those above the number that is sent are void. */
    unit: integer().notNull(),
    /** The artisan has named it as one of those that came back. */
    isNamed: boolean().notNull().default(false),
  },
  (table) => [unique('pieces_one_per_unit').on(table.lineId, table.unit)],
);
export type PieceRow = typeof pieces.$inferSelect;

export const credentials = pgTable(
  'credentials',
  {
    id: id(),
    sequence: sequence(),
    artisanId: artisanId(),
    kind: text().$type<CredentialKind>().notNull(),
    craft: text().notNull(),
    holder: text().notNull(),
    number: text().notNull(),
    scan: text().notNull(),
    category: text().notNull(),
    validUntil: text().notNull(),
    status: text().$type<CredentialStatus>().notNull().default('unchecked'),
    /** Why it was rejected. */
    reason: text().notNull().default(''),
    /** Counts edits, so that an admin checks only what they have seen. */
    version: integer().notNull().default(1),
    statedAt: moment().notNull(),
    decidedAt: moment(),
  },
  (table) => [index().on(table.status), index().on(table.artisanId)],
);
export type CredentialRow = typeof credentials.$inferSelect;
