import { sql } from 'drizzle-orm';
import { boolean, check, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { Operator } from '../../../contract/clientSettings';
import type { Registration } from '../../../contract/requests/shops';
import { moment } from '../../adapters/database/columns';

export interface MarketSettings {
  autoApprove: boolean;
  /** In basis points. */
  commissionRate: number;
  orderExpirySeconds: number;
  /** The most that one parcel may cost, to be paid at the door. */
  cashCeiling: number;
  /** From shipping. */
  deliveredAfterDays: number;
  operator: Operator | null;
  registration?: Registration;
}

/** One row, written at the first start. */
export const market = pgTable(
  'market',
  {
    id: integer().primaryKey().default(1),
    isDemo: boolean().notNull(),
    /** Only what an admin has changed. */
    settings: jsonb().$type<Partial<MarketSettings>>().notNull().default({}),
    foundedAt: moment().notNull(),
  },
  (table) => [check('one_market', sql`${table.id} = 1`)],
);

/** A webhook is noted under the gateway's key, since one in test mode proves nothing about live mode. */
export type Milestone = 'backup' | `webhook ${string}`;

/** When something last happened that `karigar doctor` asks about. */
export const milestones = pgTable('milestones', {
  name: text().$type<Milestone>().primaryKey(),
  at: moment().notNull(),
});
