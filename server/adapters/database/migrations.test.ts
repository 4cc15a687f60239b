import { sql } from 'drizzle-orm';
import journal from '../../migrations/meta/_journal.json';
import { openContext } from '../../openContext';
import { readSettings } from '../../settings';
import { newStorage } from '../../testing/storage';
import { rowsOf } from './database';

const levels = journal.entries.map(({ when }) => when);

test('each migration is dated after the one before it, or an upgrade would skip it', () => {
  expect(levels).toEqual([...new Set(levels)].sort((a, b) => a - b));
});

test.each([
  ['newer than the code', levels.at(-1) + 1, /A newer Karigar has upgraded this database/],
  ['of another program', 1, /not Karigar’s/],
])('a database %s is refused before anything is written', async (_kind, level, cause) => {
  const { env, drop } = await newStorage();
  const settings = readSettings({ ...env, LOG_LEVEL: 'silent' });
  const first = await openContext(settings);
  await first.ctx.db.execute(sql`update drizzle.__drizzle_migrations set created_at = ${level}`);
  await first.ctx.db.execute(sql`drop schema pgboss cascade`);
  await first.close();

  await expect(openContext(settings)).rejects.toThrow(cause);

  let queues;
  const look = async (db) =>
    (queues = await rowsOf(db, sql`select 1 from pg_namespace where nspname = 'pgboss'`));
  await (await openContext(settings, undefined, look)).close();
  expect(queues).toEqual([]);
  await drop();
});
