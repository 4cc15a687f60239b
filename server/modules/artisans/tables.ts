import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { ShopStatus } from '../../../contract/choices';
import type { Bank } from '../../../contract/requests/shops';
import { moment, paise } from '../../adapters/database/columns';
import { users } from '../accounts/tables';

const words = () => text().notNull().default('');

export const artisans = pgTable(
  'artisans',
  {
    /** The same as the id of the account that runs the shop. */
    id: text()
      .primaryKey()
      .references(() => users.id),
    status: text().$type<ShopStatus>().notNull().default('draft'),
    /** Why it was declined or suspended. */
    reason: words(),
    /** An admin asked them to join, so their application needs no second look. */
    isInvited: boolean().notNull().default(false),
    name: text().notNull(),
    craft: words(),
    town: words(),
    state: words(),
    address: words(),
    pincode: words(),
    phone: words(),
    email: words(),
    experience: words(),
    socialMedia: words(),
    tagline: words(),
    story: words(),
    portrait: text(),
    banner: text(),
    gstin: text(),
    enrolment: text(),
    pan: text(),
    bank: jsonb().$type<Bank>(),
    /** When one account was last put in place of another. */
    bankChangedAt: moment(),
    shippingFee: paise().notNull().default(0),
    freeShippingFrom: paise(),
    dispatchDays: integer().notNull().default(2),
    takesCash: boolean().notNull().default(true),
    /** For a change of mind. */
    takesReturns: boolean().notNull().default(true),
    returnTerms: words(),
    onHoliday: boolean().notNull().default(false),
    holidayNote: words(),
    /** When they last sent their application, with its undertaking. */
    appliedAt: moment(),
    createdAt: moment().notNull(),
  },
  (table) => [index().on(table.status)],
);
export type ArtisanRow = typeof artisans.$inferSelect;
