import { sql } from 'drizzle-orm';
import { customType, index, pgTable, text } from 'drizzle-orm/pg-core';
import { moment } from '../../adapters/database/columns';

const transactionId = customType<{ data: string }>({ dataType: () => 'xid8' });

/** For `stock` the id is the piece's. `rules` has none: it stands for categories, tax rates, synonyms and known words. */
export type ChangeKind = 'piece' | 'stock' | 'shop' | 'rules';

/** Written by triggers, so that no way of changing the catalogue can leave a mirror behind. */
export const catalogChanges = pgTable(
  'catalog_changes',
  {
    kind: text().$type<ChangeKind>().notNull(),
    id: text().notNull(),
    transaction: transactionId()
      .notNull()
      .default(sql`pg_current_xact_id()`),
    at: moment()
      .notNull()
      .default(sql`clock_timestamp()`),
  },
  (table) => [index().on(table.transaction)],
);
