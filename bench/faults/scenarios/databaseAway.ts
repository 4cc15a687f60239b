import { setTimeout as sleep } from 'node:timers/promises';
import { needed, type Scenario } from '../scenario';

export const DATABASE_AWAY = '503 database_unavailable';

/** More than the pool has connections, so that losing one for good at each would show. */
const RESTARTS = 12;
const FROZEN_FOR = 35_000;

export const restarts: Scenario = {
  database: 'postgres',
  troubles: [DATABASE_AWAY],
  async play({ market, crowd, random }) {
    const postgres = needed(market.postgres);
    for (let restart = 0; restart < RESTARTS; restart++) {
      await crowd.places(random.whole(3, 8));
      await crowd.isWriting();
      await postgres.stop(restart % 2 ? 'immediate' : 'fast');
      if (await crowd.traffic.attempt(undefined, '/health')) throw new Error('Healthy without a database');
      await sleep(random.whole(0, 2000));
      await postgres.start();
    }
    return `${RESTARTS} restarts of PostgreSQL, fast and immediate in turn`;
  },
};

export const freeze: Scenario = {
  database: 'postgres',
  troubles: [DATABASE_AWAY],
  async play({ market, crowd }) {
    await crowd.isWriting();
    const thaw = await needed(market.postgres).freeze();
    await sleep(FROZEN_FOR).finally(thaw);
    return `PostgreSQL answered nothing for ${FROZEN_FOR / 1000} s, with its connections open`;
  },
};
