import { dropEverything, tablesIn, type Column } from '../../adapters/database/catalogue';
import { insertRows, refill, setSequences } from '../../adapters/database/copying';
import type { Database } from '../../adapters/database/database';
import { migrate } from '../../adapters/database/migrations';
import type { Files } from '../../adapters/files/files';
import { forgetAllJobs, putJobsBack } from '../../adapters/jobs/carrying';
import { noteMilestone } from '../market/milestones';
import type { Manifest } from './format';
import { partsOf } from './reading';

interface Fit {
  columnsOf: Map<string, (Column & { at: number })[]>;
  /** Tables and columns that somebody added by hand. No migration makes them, so they have nowhere to go. */
  leftOut: string[];
}

function fit(manifest: Manifest, tables: Map<string, Column[]>): Fit {
  const { columnsOf, leftOut }: Fit = { columnsOf: new Map(), leftOut: [] };
  for (const { name: table, columns: saved } of manifest.tables) {
    const made = tables.get(table);
    if (!made) {
      leftOut.push(table);
      continue;
    }
    const columns = made.map((column) => ({ ...column, at: saved.indexOf(column.name) }));
    columnsOf.set(
      table,
      columns.filter(({ at }) => at >= 0),
    );
    for (const column of saved)
      if (!made.some(({ name }) => name === column)) leftOut.push(`${table}.${column}`);
  }
  return { columnsOf, leftOut };
}

/**
 * Makes the database anew as it was when the backup was made, fills it, and upgrades it, all in one transaction.
 * Pictures are only added to the store, so a failure leaves whatever was there. Returns what was left out.
 */
export const loadBackup = (db: Database, files: Files, file: string, manifest: Manifest): Promise<string[]> =>
  db.transaction(async (db) => {
    await dropEverything(db);
    await forgetAllJobs(db);
    await migrate(db, manifest.level);
    const tables = await tablesIn(db);
    const { columnsOf, leftOut } = fit(manifest, tables);
    await refill(db, [...tables.keys()], async () => {
      for await (const part of partsOf(file)) {
        if (part.kind === 'picture') await files.put(part.key, part.bytes);
        else if (part.kind === 'jobs') await putJobsBack(db, part.json);
        else {
          const columns = columnsOf.get(part.table);
          if (columns) await insertRows(db, part.table, columns, part.json);
        }
      }
    });
    await setSequences(db, manifest.sequences);
    await migrate(db);
    await noteMilestone(db, 'backup', manifest.madeAt);
    return leftOut;
  });
