import { getTableColumns, sql } from 'drizzle-orm';
import { toSnakeCase } from 'drizzle-orm/casing';
import type { PgTable } from 'drizzle-orm/pg-core';
import { inBatches } from '../../server/adapters/database/batches';
import type { Database } from '../../server/adapters/database/database';

/** Sends rows as JSON, which is many times quicker than building an insert. The first row names the columns. */
export async function insertAll<Table extends PgTable>(
  db: Database,
  table: Table,
  rows: Table['$inferInsert'][],
  batch = 5000,
): Promise<void> {
  const columns = Object.entries(getTableColumns(table)).filter(
    ([key, column]) => key in (rows[0] ?? {}) && !column.generatedIdentity,
  );
  const names = sql.raw(columns.map(([key]) => `"${toSnakeCase(key)}"`).join());
  const fields = sql.raw(columns.map(([key, column]) => `"${key}" ${column.getSQLType()}`).join());
  for (const some of inBatches(rows, batch)) {
    await db.execute(sql`insert into ${table} (${names})
      select * from json_to_recordset(${JSON.stringify(some)}::text::json) given (${fields})`);
  }
}
