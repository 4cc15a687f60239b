import { setTimeout as sleep } from 'node:timers/promises';
import type { Needs } from '../market';
import type { Scenario } from '../scenario';
import { CUT_OFF, REFUSED } from '../traffic';

/** Background work begins a second after a start, and some kills should meet it. */
const LONGEST_LIFE = 2000;

export const kills = (database: Needs['database']): Scenario => ({
  database,
  troubles: [CUT_OFF, REFUSED],
  async play({ market: { server }, crowd, random, kills }) {
    let cutting = 0;
    for (let kill = 0; kill < kills; kill++) {
      await Promise.all([crowd.places(1), sleep(random.whole(0, LONGEST_LIFE))]);
      await crowd.isWriting();
      await sleep(random.whole(0, 10));
      await crowd.isWriting();
      const before = crowd.traffic.countOf(CUT_OFF);
      await server.signal('SIGKILL');
      await server.start();
      if (crowd.traffic.countOf(CUT_OFF) > before) cutting++;
    }
    return `${kills} kills, of which ${cutting} cut a request off`;
  },
});
