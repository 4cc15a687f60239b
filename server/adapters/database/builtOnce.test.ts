import { eq, inArray, sql } from 'drizzle-orm';
import { date, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { openMarket } from '../../testing/market';
import { brought, builtOnce, insertBuiltOnce, updateBuiltOnce } from './builtOnce';
import { id, moment, paise, sequence } from './columns';

const pots = pgTable('pots', {
  id: id(),
  sequence: sequence(),
  glazeName: text().notNull().default('none'),
  price: paise(),
  marks: text().array(),
  notes: jsonb(),
  firedAt: moment(),
  dueOn: date(),
});
const lids = pgTable('lids', { potId: text().primaryKey(), width: integer() });

let market, db;
beforeAll(async () => {
  market = await openMarket();
  db = market.ctx.db;
  await db.execute(sql`create table pots (id text primary key, sequence bigint generated always as identity,
    glaze_name text not null default 'none', price bigint, marks text[], notes jsonb, fired_at timestamptz, due_on date)`);
  await db.execute(sql`create table lids (pot_id text primary key, width integer)`);
});
afterAll(() => market.close());

const addPots = insertBuiltOnce(pots, (insert) => insert.returning());
const FULL = {
  ...{ glazeName: 'नील', price: 2 ** 40, marks: ['a,b', '"c"', 'NULL'], notes: { by: ['Meera'] } },
  ...{ firedAt: new Date('2026-12-25T06:30:00.123Z'), dueOn: '2027-01-05' },
};
const EMPTY = { price: null, marks: null, notes: null, firedAt: null, dueOn: null };

test('an insert stores values, nulls and defaults as Drizzle does, and gives each row an id of its own', async () => {
  const rows = [FULL, EMPTY, { glazeName: undefined }];
  const expected = (await db.insert(pots).values(rows).returning()).map(({ id, sequence, ...rest }) => rest);
  const [first, again] = [await addPots(db, ...rows), await addPots(db, ...rows)];

  expect(first).toMatchObject(expected);
  expect(again).toMatchObject(expected);
  expect(new Set([...first, ...again].map(({ id }) => id)).size).toBe(6);
  expect(await db.$count(pots, sql`notes = 'null'`)).toBe(0);
});

test('a select reads what Drizzle reads, for lists of any length and rows that a join lacks', async () => {
  const ids = (await addPots(db, ...Array(50).fill(FULL))).map(({ id }) => id);
  await db.insert(lids).values([{ potId: ids[0], width: 9 }, { potId: ids[1] }]);
  const select = (db, ids, least) =>
    db
      .select({ pot: pots, lid: lids, twice: sql`2 * ${pots.price}`.mapWith(Number) })
      .from(pots)
      .leftJoin(lids, eq(lids.potId, pots.id))
      .where(sql`${inArray(pots.id, ids)} and ${pots.price} > ${least}`)
      .orderBy(pots.sequence);
  const kept = builtOnce(select);

  for (let length = 0; length <= ids.length; length++) {
    const some = ids.slice(0, length);
    expect(await kept(db, some, 1)).toEqual(await select(db, some, 1));
  }
  expect(await kept(db, ids.slice(0, 3), 2 ** 41)).toEqual([]);
});

test('a statement runs in the transaction that it is given, and is built only once', async () => {
  const build = jest.fn((db, id) => db.select().from(pots).where(eq(pots.id, id)));
  const find = builtOnce(build);
  const undone = db.transaction(async (db) => {
    await addPots(db, { id: 'undone' });
    expect(await find(db, 'undone')).toHaveLength(1);
    throw new Error('Changed my mind');
  });

  await expect(undone).rejects.toThrow('Changed my mind');
  expect(await find(db, 'undone')).toEqual([]);
  expect(build).toHaveBeenCalledTimes(1);
});

test('an update and a conflict change only what they are given', async () => {
  const [pot, other] = await addPots(db, FULL, FULL);
  await updateBuiltOnce(pots)(db, [pot.id], { firedAt: null, notes: { by: [] }, price: undefined });
  const reglaze = insertBuiltOnce(pots, (insert) =>
    insert.onConflictDoUpdate({ target: pots.id, set: { glazeName: brought(pots.glazeName) } }),
  );
  await reglaze(db, { id: pot.id, glazeName: 'ash' });

  expect(
    await db
      .select()
      .from(pots)
      .where(inArray(pots.id, [pot.id, other.id]))
      .orderBy(pots.sequence),
  ).toEqual([{ ...pot, firedAt: null, notes: { by: [] }, glazeName: 'ash' }, other]);
});

test('a statement that is repeated gives the same rows, counts and errors as on its first run', async () => {
  const [pot] = await addPots(db, FULL);
  const runAll = async () => ({
    selected: await db.select().from(pots).where(eq(pots.id, pot.id)),
    none: await db.select().from(pots).where(eq(pots.id, 'no such pot')),
    byName: (await db.execute(sql`select marks, notes, null nothing from pots where id = ${pot.id}`)).rows,
    changed: await db
      .update(pots)
      .set({ price: FULL.price })
      .where(eq(pots.id, pot.id))
      .then(({ rowCount, affectedRows }) => rowCount ?? affectedRows),
  });
  const first = await runAll();
  expect(first).toEqual({
    selected: [pot],
    none: [],
    byName: [{ marks: FULL.marks, notes: FULL.notes, nothing: null }],
    changed: 1,
  });

  const tenOver = async (divisor) => (await db.execute(sql`select 10 / ${divisor}::int part`)).rows;
  for (let run = 0; run < 6; run++) {
    expect(await runAll()).toEqual(first);
    expect(await tenOver(5)).toEqual([{ part: 2 }]);
  }
  await expect(tenOver(0)).rejects.toMatchObject({ cause: { code: '22012' } });
  expect(await tenOver(10)).toEqual([{ part: 1 }]);
});
