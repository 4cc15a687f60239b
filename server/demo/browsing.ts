import { DAY } from '../../contract/calendar';
import type { MovableClock } from '../adapters/clock';
import type { Context } from '../context';
import { addViews } from '../modules/analytics/views';
import { markNotificationsRead } from '../modules/mail/notifications';
import { noteMiss } from '../modules/search/misses';
import { seeded } from './art/seeded';
import { TRADING_DAYS, type Ware } from './trade';

/** What the demo does not sell, and how many days ago each was asked for. */
const WISHES = { 'pashmina shawl': [9, 4, 1], hammock: [6, 2], 'कोल्हापुरी चप्पल': [3] };

/** The demo's shoppers look at pieces each day, the leading ones most, and its artisans last looked in a week ago. */
export async function browse(ctx: Context, clock: MovableClock, today: Date, wares: Ware[]): Promise<void> {
  const random = seeded('browsing');
  for (let daysAgo = TRADING_DAYS; daysAgo >= 0; daysAgo--) {
    clock.set(new Date(today.getTime() - daysAgo * DAY));
    const counts = new Map<string, number>();
    for (let visits = random.whole(35, 90); visits > 0; visits--) {
      const id = wares[Math.floor(random.between(0, 1) ** 2 * wares.length)]?.maker.id;
      if (id) counts.set(id, (counts.get(id) ?? 0) + 1);
    }
    await addViews(ctx, counts);
    for (const [words, days] of Object.entries(WISHES))
      if (days.includes(daysAgo)) await noteMiss(ctx, words);
  }
  clock.set(new Date(today.getTime() - 7 * DAY));
  for (const { id } of new Set(wares.map(({ maker }) => maker))) await markNotificationsRead(ctx, id);
}
