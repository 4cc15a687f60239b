import { chance, type Chance } from '../market/chance';
import { audit } from './audit';
import { Crowd } from './crowd';
import { openMarket, type Market, type Needs } from './market';
import { readStored } from './records';
import { sabotage } from './sabotage';
import { settle } from './settling';

export interface Options {
  seed: string;
  kills: number;
  port: number;
  /** A folder to keep the logs in. */
  logs?: string;
  isSabotaged: boolean;
}

export interface Stage {
  market: Market;
  crowd: Crowd;
  random: Chance;
  kills: number;
}

export interface Scenario extends Needs {
  /** The only ways in which requests may fail. The first must happen, or the fault showed nothing. */
  troubles: string[];
  /** Does the harm and undoes it, while the crowd shops. Returns what it did. */
  play(stage: Stage): Promise<string>;
}

export interface Outcome {
  figures: string[];
  problems: string[];
}

export const FIGURES = [
  'Orders',
  'Payments',
  'Refunds',
  'Letters',
  'Came twice',
  'Slowest, s',
  'Caught up, s',
];

export function needed<Part>(part: Part | undefined): Part {
  if (!part) throw new Error('The scenario uses a part that it did not ask for');
  return part;
}

function troubleProblems({ traffic }: Crowd, { troubles }: Scenario): string[] {
  const [expected] = troubles;
  return [
    ...(expected && traffic.countOf(expected) === 0 ? [`No request met “${expected}”`] : []),
    ...[...traffic.troubles].flatMap(([trouble, count]) =>
      troubles.includes(trouble) ? [] : `${count} requests met “${trouble}”`,
    ),
  ];
}

async function playAndCheck(scenario: Scenario, stage: Stage, isSabotaged: boolean): Promise<Outcome> {
  const { market, crowd } = stage;
  await crowd.places(10);
  console.log(`  ${await scenario.play(stage)}`);
  const mendedAt = Date.now();
  await crowd.places(10);
  await crowd.leave();
  const problems = await settle(crowd);
  const caughtUp = (Date.now() - mendedAt) / 1000;
  problems.push(...troubleProblems(crowd, scenario));

  const code = await market.server.signal('SIGTERM');
  if (code !== 0) problems.push(`The server stopped with exit code ${code}`);
  if (isSabotaged) await sabotage(market);
  const stored = await readStored(market);
  problems.push(...audit(crowd, stored));
  const unsound = await market.server.verify();
  if (unsound) problems.push(unsound);

  const { orders, payments, refunds, letters } = stored;
  const counts = [orders, payments, refunds, letters].map(({ length }) => length);
  const twice = market.mail.received.length - letters.length;
  const slowest = (crowd.traffic.slowestMs / 1000).toFixed(1);
  return { problems, figures: [...counts, twice, slowest, Math.round(caughtUp)].map(String) };
}

export async function runScenario(scenario: Scenario, options: Options): Promise<Outcome> {
  const { seed, kills, port, logs, isSabotaged } = options;
  const market = await openMarket(scenario, port, logs);
  const crowd = new Crowd(market, seed);
  try {
    const stage = { market, crowd, kills, random: chance(seed) };
    return await Promise.race([playAndCheck(scenario, stage, isSabotaged), crowd.failed]);
  } catch (error) {
    return { figures: [], problems: [(error as Error).message] };
  } finally {
    const troubles = [...crowd.traffic.troubles].map(([trouble, count]) => `${trouble} × ${count}`);
    console.log(`  Requests that failed: ${troubles.join(', ') || 'none'}`);
    crowd.end();
    await market.close();
  }
}
