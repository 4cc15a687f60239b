import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { DAY, dayInIndia, daysAfter } from '../../../contract/calendar';
import { marketForFile } from '../../testing/market';
import { ok } from '../../testing/person';
import { orderLines } from '../orders/tables';
import { slots } from './tables';

const market = marketForFile();
const small = (min, max) => fc.integer({ min, max });
const step = (kind, more) => fc.record({ kind: fc.constant(kind), ...more });

const anyStep = fc.oneof(
  { weight: 3, arbitrary: step('order', { which: small(0, 1), quantity: small(1, 5) }) },
  step('end', { which: small(0, 9), status: fc.constantFrom('cancelled', 'shipped') }),
  step('wait', { days: small(1, 3) }),
  step('plan', {
    weekdays: fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 3 }),
    off: fc.array(small(0, 14), { maxLength: 5 }),
    places: small(1, 3),
  }),
);

async function play(steps) {
  market.clock.set('2026-12-25T06:30:00Z');
  const [meera, asha] = [await market.artisan(), await market.shopper()];
  const pieces = [await meera.list({ leadDays: 1, batchSize: 2 }), await meera.list({ leadDays: 4 })];
  await meera.list();
  const daysFor = [(quantity) => Math.ceil(quantity / 2), () => 4];
  const today = () => dayInIndia(market.clock.now());
  let calendar = { weekdays: [0, 1, 2, 3, 4, 5, 6], daysOff: [], places: 1 };
  const open = [];

  const isWorked = (day) =>
    calendar.weekdays.includes(new Date(day).getUTCDay()) && !calendar.daysOff.includes(day);
  const held = () =>
    market.ctx.db
      .select({ day: slots.day, parcelId: orderLines.parcelId })
      .from(slots)
      .innerJoin(orderLines, eq(orderLines.id, slots.lineId))
      .where(eq(slots.artisanId, meera.id));
  const lastDays = async () => ok(await meera.get('/seller/queue')).items.map(({ leavesOn }) => leavesOn);

  const acts = {
    async order({ which, quantity }) {
      const [taken, days] = [await held(), daysFor[which](quantity)];
      const free = Array.from({ length: 400 }, (_, at) => daysAfter(today(), at + 1)).filter(
        (day) => isWorked(day) && taken.filter((slot) => slot.day === day).length < calendar.places,
      );
      const arrives = daysAfter(free[days - 1], 7);
      ok(await asha.add(pieces[which], { quantity }));
      const { order } = ok(await asha.checkOut({ paymentMethod: 'cod', neededBy: arrives }));
      expect(order.parcels[0].delivery.to).toBe(arrives);
      open.push({ order, days });
    },
    async end({ which, status }) {
      for (const { order } of open.splice(which % open.length, 1)) ok(await meera.move(order, status));
    },
    wait: ({ days }) => market.clock.advance(days * DAY),
    async plan({ weekdays, off, places }) {
      const before = await lastDays();
      ok(await meera.put('/seller/workbench', calendar));
      (await lastDays()).forEach((day, at) => expect(day <= before[at]).toBe(true));
      calendar = { weekdays, places, daysOff: off.map((days) => daysAfter(today(), days)) };
      ok(await meera.put('/seller/workbench', { ...calendar, acceptDelays: true }));
    },
  };

  for (const one of steps) {
    await acts[one.kind](one);
    const all = await held();
    expect(all).toHaveLength(open.reduce((sum, { days }) => sum + days, 0));
    for (const { order, days } of open)
      expect(
        new Set(all.filter(({ parcelId }) => parcelId === order.parcels[0].id).map(({ day }) => day)).size,
      ).toBe(days);
    for (const { day } of all.filter(({ day }) => day > today())) {
      expect(isWorked(day)).toBe(true);
      expect(all.filter((slot) => slot.day === day).length).toBeLessThanOrEqual(calendar.places);
    }
  }

  // The filter is SQL and the cards' dates are not, so each checks the other, on the very day and the one before.
  const listed = async (filter = '') => ok(await asha.get(`/products?artisan=${meera.id}${filter}`)).items;
  const cards = await listed();
  for (const day of new Set(cards.flatMap(({ delivery }) => [delivery.to, daysAfter(delivery.to, -1)])))
    expect(await listed(`&arrivesBy=${day}`)).toEqual(cards.filter(({ delivery }) => delivery.to <= day));
}

test(
  'whatever is ordered, ended or taken off, each open order holds its days, and no day is overbooked',
  () =>
    fc.assert(fc.asyncProperty(fc.array(anyStep, { minLength: 6, maxLength: 12 }), play), {
      seed: 7,
      numRuns: 12,
      endOnFailure: true,
    }),
  120_000,
);
