import type { DemoTime } from '../../../contract/wire/clock';
import type { DemoClock } from '../../adapters/clock';
import type { Context } from '../../context';
import { forgetAllTries } from '../throttles/throttles';
import { forgetTurns } from '../turns/turns';
import { DEADLINES } from './deadlines';

export const timeOf = (clock: DemoClock): DemoTime => ({
  now: clock.now().toISOString(),
  aheadSeconds: clock.ahead / 1000,
});

/** Returns when all that has fallen due is done. Going back undoes none of it. */
export async function moveClock(ctx: Context, clock: DemoClock, aheadSeconds: number): Promise<void> {
  const isBack = aheadSeconds * 1000 < clock.ahead;
  clock.ahead = aheadSeconds * 1000;
  if (isBack) {
    // Both hold the time at which they end, and would now last until the clock got there again.
    await forgetTurns(ctx);
    await forgetAllTries(ctx);
  } else {
    for (const { work } of DEADLINES) await work(ctx);
  }
}
