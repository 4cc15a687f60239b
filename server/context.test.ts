import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import { integer, pgTable } from 'drizzle-orm/pg-core';
import { builtOnce, insertBuiltOnce } from './adapters/database/builtOnce';
import { inTransaction, together } from './context';
import { openMarket } from './testing/market';

const beads = pgTable('beads', { number: integer().primaryKey() });
const thread = insertBuiltOnce(beads);
const countBeads = builtOnce((db) => db.select({ count: sql`count(*)::int` }).from(beads));
const lockBeads = builtOnce((db) => db.select().from(beads).for('update'));

let market;
beforeAll(async () => {
  market = await openMarket();
  await market.ctx.db.execute(sql`create table beads (number integer primary key)`);
});
beforeEach(async () => {
  await market.ctx.db.delete(beads);
});
afterAll(() => market.close());

describe('steps that are sent together', () => {
  test.each([
    ['in a transaction', inTransaction],
    ['outside one', (ctx, work) => work(ctx)],
  ])('run in their order, %s', async (_where, run) => {
    const [before, , after] = await run(market.ctx, (ctx) =>
      together(ctx, ({ db }) => [countBeads(db), thread(db, { number: 1 }), countBeads(db)]),
    );
    expect([before, after]).toEqual([[{ count: 0 }], [{ count: 1 }]]);
  });

  test('read what was committed while an earlier step waited for its lock', async () => {
    await thread(market.ctx.db, { number: 1 });
    const threadNext = () =>
      inTransaction(market.ctx, async (ctx) => {
        const [, [{ count }]] = await together(ctx, ({ db }) => [lockBeads(db), countBeads(db)]);
        await thread(ctx.db, { number: count + 1 });
      });
    await Promise.all(Array.from({ length: 20 }, threadNext));
    expect(await countBeads(market.ctx.db)).toEqual([{ count: 21 }]);
  });

  test('are all undone if one fails, also one that was still at work', async () => {
    const failed = inTransaction(market.ctx, (ctx) =>
      together(ctx, ({ db }) => [
        Promise.reject(new Error('No')),
        sleep(20).then(() => thread(db, { number: 1 })),
      ]),
    );
    await expect(failed).rejects.toThrow('No');
    await sleep(40);
    expect(await countBeads(market.ctx.db)).toEqual([{ count: 0 }]);
  });

  test('fail with the statement that spoilt the transaction, and leave the connections sound', async () => {
    for (let tries = 0; tries < 12; tries++) {
      const failed = inTransaction(market.ctx, (ctx) =>
        together(ctx, ({ db }) => [
          countBeads(db).then(() => thread(db, { number: 2 }, { number: 3 }, { number: 4 })),
          thread(db, { number: 1 }, { number: 1 }),
        ]),
      );
      await expect(failed).rejects.toMatchObject({ cause: { code: '23505' } });
    }
    await thread(market.ctx.db, { number: 2 }, { number: 3 }, { number: 4 });
    expect(await countBeads(market.ctx.db)).toEqual([{ count: 3 }]);
  });
});
