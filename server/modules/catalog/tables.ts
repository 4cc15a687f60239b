import { sql } from 'drizzle-orm';
import { boolean, check, customType, date, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { ProductStatus } from '../../../contract/choices';
import { LOW_STOCK } from '../../../contract/limits';
import { id, moment, paise, sequence } from '../../adapters/database/columns';
import { artisans } from '../artisans/tables';

const tsvector = customType<{ data: string }>({ dataType: () => 'tsvector' });
const texts = () => text().array().notNull().default([]);

export const categories = pgTable('categories', {
  slug: text().primaryKey(),
  name: text().notNull(),
  description: text().notNull(),
  hsn: text().notNull(),
  position: integer().notNull(),
});

export const products = pgTable(
  'products',
  {
    id: id(),
    sequence: sequence(),
    artisanId: text()
      .notNull()
      .references(() => artisans.id),
    category: text()
      .notNull()
      .references(() => categories.slug),
    status: text().$type<ProductStatus>().notNull(),
    title: text().notNull(),
    description: text().notNull(),
    images: texts(),
    imageAlts: texts(),
    options: texts(),
    materials: texts(),
    tags: texts(),
    size: text().notNull().default(''),
    care: text().notNull().default(''),
    origin: text().notNull().default(''),
    sharedStock: boolean().notNull().default(false),
    /** Set while an admin has taken it off sale. */
    hiddenReason: text(),
    personalisation: text(),
    /** Working days to make one batch. Null for a piece that is sold from stock. */
    leadDays: integer(),
    /** How many pieces make a batch. Null is any number. */
    batchSize: integer(),
    hsn: text().notNull(),
    /** In basis points. Null follows the rule for the HSN code. */
    gstRate: integer(),
    /** Null follows the shop's rule. */
    shippingFee: paise(),
    /** Of the cheapest variant, kept here to sort and filter by. */
    price: paise().notNull(),
    stars: integer().notNull().default(0),
    reviewCount: integer().notNull().default(0),
    search: tsvector().notNull().default(''),
    /** The handle or title by which an imported file knows it. */
    importKey: text(),
    /** The counts that imported files last gave, so that the next import applies only what changed in them. */
    importCounts: jsonb().$type<Record<string, number>>().notNull().default({}),
    createdAt: moment().notNull(),
    /** When it was last published. Prices from before that were offered to nobody. */
    publishedAt: moment(),
    deletedAt: moment(),
  },
  (table) => [
    index().on(table.artisanId),
    index().on(table.category, table.price),
    index().on(table.createdAt, table.sequence),
    index().on(table.price, table.sequence),
    index().using('gin', table.search),
  ],
);
export type ProductRow = typeof products.$inferSelect;

export const stocks = pgTable(
  'stocks',
  {
    id: id(),
    /** What can be bought now, net of unpaid orders. Null is not counted: the piece is made to order. */
    available: integer(),
    /** These two find a shop's low stock. An index on the count itself would be rewritten by every sale. */
    artisanId: text().notNull(),
    isLow: boolean().generatedAlwaysAs(sql.raw(`available <= ${LOW_STOCK}`)),
  },
  (table) => [
    index('stocks_low')
      .on(table.artisanId)
      .where(sql`${table.isLow}`),
    check('stock_never_negative', sql`${table.available} >= 0`),
  ],
);

export const variants = pgTable(
  'variants',
  {
    id: id(),
    productId: text()
      .notNull()
      .references(() => products.id),
    stockId: text()
      .notNull()
      .references(() => stocks.id),
    options: texts(),
    /** What a buyer pays now. */
    price: paise().notNull(),
    /** During a price cut: the price that comes back, the one to strike out if any, and the last day in India. */
    usualPrice: paise(),
    priorPrice: paise(),
    cutUntil: date(),
    image: text(),
    position: integer().notNull(),
    removedAt: moment(),
  },
  (table) => [
    index().on(table.productId),
    index().on(table.stockId),
    index().on(table.cutUntil),
    check('price_positive', sql`${table.price} > 0`),
    check('cut_has_an_end', sql`(${table.usualPrice} is null) = (${table.cutUntil} is null)`),
  ],
);
export type VariantRow = typeof variants.$inferSelect;

export const priceHistory = pgTable(
  'price_history',
  {
    sequence: sequence().primaryKey(),
    variantId: text()
      .notNull()
      .references(() => variants.id),
    price: paise().notNull(),
    since: moment().notNull(),
  },
  (table) => [index().on(table.variantId)],
);
