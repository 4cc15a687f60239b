import { DAY, dayInIndia } from '../../contract/calendar';
import type { MovableClock } from '../adapters/clock';
import type { Context } from '../context';
import { changeBench } from '../modules/workbench/replanning';
import { buy, type Buyer, type Ware } from './trade';

export const WORKING_WEEK = { weekdays: [1, 2, 3, 4, 5, 6], places: 2 };

/** The demo's own artisans get a queue. The first then takes days off, which delays the demo shopper's order. */
export async function fillBenches(
  ctx: Context,
  clock: MovableClock,
  today: Date,
  buyers: Buyer[],
  wares: Ware[],
): Promise<void> {
  const makers = [...new Set(wares.map(({ maker }) => maker))];
  const toOrder = makers.flatMap(
    (one) => wares.find(({ maker, card }) => maker === one && card.leadDays) ?? [],
  );
  const [demoShopper, another] = buyers;
  const [first, second] = toOrder;
  if (!demoShopper || !another || !first || !second) return;

  clock.set(new Date(today.getTime() - DAY / 6));
  await buy(ctx, another, [second]);
  await buy(ctx, demoShopper, [first]);
  const daysOff = [9, 10, 11].map((days) => dayInIndia(today, days));
  await changeBench(ctx, first.maker.id, { daysOff, acceptDelays: true });
  await buy(ctx, another, [first]);
}
