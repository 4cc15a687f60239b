import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import fc from 'fast-check';
import { DAY } from '../../../contract/calendar';
import { referenceIn, referenceOf } from '../../../contract/references';
import { marketForFile } from '../../testing/market';
import { ok } from '../../testing/person';
import { forgetOldIncidents } from './incidents';

const market = marketForFile({ LOG_LEVEL: 'silent' });

/** Does `work` while the database lacks these tables. */
async function without(tables, work) {
  const rename = (from, to) =>
    market.ctx.db.execute(sql`alter table ${sql.identifier(from)} rename to ${sql.identifier(to)}`);
  for (const table of tables) await rename(table, `${table}_away`);
  try {
    return await work();
  } finally {
    await market.app.incidents.flush();
    for (const table of tables) await rename(`${table}_away`, table);
  }
}

const lookUp = async (q) =>
  ok(await (await market.account('support')).get(`/admin/errors?${new URLSearchParams({ q })}`)).items;

test('a failure ends with a reference, which support finds however it is typed', async () => {
  const asha = await market.account('user');
  const { status, body, headers } = await without(['tickets'], () => asha.get('/tickets'));
  const { error, reference } = body;
  expect([status, error]).toEqual([
    500,
    `Something went wrong on our side. Please try again. (Reference ${reference})`,
  ]);
  const id = headers['x-request-id'];
  const typed = [
    reference,
    reference.toLowerCase().replace('-', ''),
    reference.replace('-', ' – '),
    error,
    id,
  ];
  for (const q of typed) {
    expect(await lookUp(q)).toMatchObject([
      {
        ...{ id, reference, route: 'GET /api/tickets', status: 500, user: { id: asha.id } },
        cause: expect.stringMatching(/: relation "tickets" does not exist$/),
      },
    ]);
  }
  expect(await lookUp(referenceOf(randomUUID()))).toEqual([]);
});

test('a failure that the database could not take is there once it is back', async () => {
  const asha = await market.account('user');
  const { body } = await without(['tickets', 'incidents'], () => asha.get('/tickets'));
  expect(await lookUp(body.reference)).toHaveLength(1);
});

test('a refusal that is the caller’s to mend has no reference', async () => {
  expect((await market.guest.get('/cart')).body).toEqual({
    error: 'Please sign in to continue',
    code: 'unauthenticated',
  });
});

test('no reference holds the 4 that would stop the client’s retries', () => {
  fc.assert(
    fc.property(fc.uuid(), (id) => {
      expect(referenceOf(id)).toMatch(/^[A-Z]{4}-[A-Z]{4}$/);
      expect(referenceIn(`It says ${referenceOf(id).toLowerCase()}.`)).toBe(referenceOf(id));
    }),
    { seed: 1 },
  );
});

test('incidents are dropped after 30 days', async () => {
  const asha = await market.account('user');
  const { body } = await without(['tickets'], () => asha.get('/tickets'));
  const found = [];
  for (const days of [29, 2]) {
    market.clock.advance(days * DAY);
    await forgetOldIncidents(market.ctx);
    found.push((await lookUp(body.reference)).length);
  }
  expect(found).toEqual([1, 0]);
});
