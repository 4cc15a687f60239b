import { DAY } from '../../../contract/calendar';
import { SNAPSHOT } from '../../../contract/snapshots';
import { marketForFile, PASSWORD } from '../../testing/market';
import { ok, PROBLEM } from '../../testing/person';
import { forgetOldSnapshots } from './snapshots';

const market = marketForFile();
const send = (someone, more = {}, typed = {}) =>
  someone.post('/snapshots', { ...PROBLEM, ...typed, snapshot: { ...PROBLEM.snapshot, ...more } });
const stepOf = (action) => ({ ...PROBLEM.snapshot.steps[0], action });

test('a guest’s report becomes a ticket, and support reads its snapshot as it was sent', async () => {
  const state = { odd: ['a\0b', '\ud83d', null, 1.5], cart: { items: [] } };
  const message = 'The checkout went blank\nwhen I pressed the button to pay for my two blue vases';
  const { ticket } = ok(await send(market.guest, { state }, { message }));
  expect(ticket).toMatchObject({
    topic: 'problem',
    subject: 'The checkout went blank when I pressed the button to pay…',
    hasSnapshot: true,
  });
  const support = await market.account('support');
  expect(ok(await support.get(`/tickets/${ticket.id}/snapshot`)).snapshot).toEqual({
    ...PROBLEM.snapshot,
    state,
  });
  expect(ok(await support.get(`/tickets/${ticket.id}`)).ticket.hasSnapshot).toBe(true);
});

test('a snapshot may be larger than other requests, up to its own limit', async () => {
  const asha = await market.account('user');
  ok(await send(asha, { state: { filler: 'x'.repeat(SNAPSHOT.bytes - 2000) } }));
  expect(await send(asha, { state: { filler: 'x'.repeat(SNAPSHOT.bytes) } })).toMatchObject({
    status: 413,
    body: { error: 'A request body can be at most 2048 kB' },
  });
});

test.each([
  ['too many actions', { steps: Array(201).fill(stepOf({ type: 'a' })) }, 'at most 200'],
  ['an action without a type', { steps: [stepOf({ payload: 1 })] }, 'JSON object'],
  ['a key to the prototype', { steps: [stepOf({ type: 'a', payload: [['__proto__']] })] }, 'is reserved'],
  ['no real time', { steps: [{ ...stepOf({ type: 'a' }), at: 'soon' }] }, 'Give a time'],
])('a snapshot with %s is refused, and opens no ticket', async (_what, more, cause) => {
  const asha = await market.account('user');
  expect(await send(asha, more)).toMatchObject({
    status: 400,
    body: { error: expect.stringMatching(cause) },
  });
  expect(ok(await asha.get('/tickets')).total).toBe(0);
});

test('a snapshot goes with its sender’s account', async () => {
  const asha = await market.account('user');
  ok(await send(asha, { browser: `Browser of ${asha.id}` }));
  expect(await market.tablesWith(`Browser of ${asha.id}`)).toEqual(['snapshots']);
  ok(await asha.delete('/firebase-auth/account', { password: PASSWORD }));
  expect(await market.tablesWith(`Browser of ${asha.id}`)).toEqual([]);
});

test('a snapshot is dropped after 90 days, and its ticket stays', async () => {
  const { ticket } = ok(await send(market.guest));
  const kept = [];
  for (const days of [89, 2]) {
    market.clock.advance(days * DAY);
    await forgetOldSnapshots(market.ctx);
    kept.push(ok(await (await market.account('support')).get(`/tickets/${ticket.id}`)).ticket.hasSnapshot);
  }
  expect(kept).toEqual([true, false]);
});
