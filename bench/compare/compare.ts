import { sumOf } from '../../contract/money';
import { ask, copyDatabase, dropDatabase, urlOf } from '../lib/databases';
import { alongside, cpuMs, peakMegabytes, repeat, type Timing } from '../lib/measure';
import { figure, machine, printTable, times } from '../lib/table';
import { catalogueOf, type Piece } from '../market/catalogue';
import { planFor } from '../market/plan';
import { crowd, type Work } from './crowd';
import { karigar } from './karigar';
import type { Contender } from './shop';
import { vendure } from './vendure';

const CONNECTIONS = 10;
const MS_BETWEEN_ORDERS = 2000;

export const ROWS: Record<Work, { title: string; isRead: boolean }> = {
  list: { title: 'List of 24', isRead: true },
  product: { title: 'One product', isRead: true },
  search: { title: 'Text search', isRead: true },
  add: { title: 'Add to cart', isRead: false },
  checkout: { title: 'Whole paid checkout', isRead: false },
};

export const SIDES = { vendure: 'Vendure', karigar: 'Karigar', uncached: 'Karigar, no cache' };
export type Side = keyof typeof SIDES;

export interface Comparison {
  products: number;
  shoppers: number;
  seconds: number;
  sides: Side[];
  rows: Work[];
}

interface Result {
  /** The costs are processor time for one operation. */
  rows: Map<Work, Timing & { serverMs: number; databaseMs: number }>;
  megabytes: number;
}

/** Of the connections that are open now. NaN where PostgreSQL is on another machine. */
async function databaseCpuMs(name: string): Promise<Map<number, number>> {
  const backends = await ask<{ pid: number }>(
    `select pid from pg_stat_activity where datname = '${name}' and backend_type = 'client backend'`,
  );
  return new Map(backends.map(({ pid }) => [pid, cpuMs(pid)]));
}

/** Works on a copy, so that every run starts from the same market. */
async function measure(
  side: Side,
  contender: Contender,
  pieces: Piece[],
  { rows, seconds }: Comparison,
): Promise<Result> {
  const copy = `bench_run_${process.pid}`;
  await copyDatabase(await contender.prepare(), copy);
  const { server, shop, audit } = await contender.open(urlOf(copy));
  try {
    await ask('vacuum analyze', urlOf(copy));
    const operations = crowd(shop, pieces);
    const result: Result['rows'] = new Map();
    for (const work of rows) {
      const load = (seconds: number) => {
        const timing = repeat(operations[work], { seconds, connections: CONNECTIONS });
        return ROWS[work].isRead ? alongside(operations.checkout, MS_BETWEEN_ORDERS, timing) : timing;
      };
      await load(seconds / 2);
      const [serverBefore, databaseBefore] = [cpuMs(server.pid), await databaseCpuMs(copy)];
      const timing = await load(seconds);
      const serverMs = (cpuMs(server.pid) - serverBefore) / timing.count;
      const spent = sumOf(
        [...(await databaseCpuMs(copy))],
        ([pid, ms]) => ms - (databaseBefore.get(pid) ?? 0),
      );
      result.set(work, { ...timing, serverMs, databaseMs: spent / timing.count });
      console.log(`${SIDES[side]}: ${ROWS[work].title}, ${figure(timing.perSecond)} a second`);
    }
    const megabytes = peakMegabytes(server.pid);
    await audit?.();
    return { rows: result, megabytes };
  } finally {
    await server.stop();
    await dropDatabase(copy);
  }
}

function report(results: Map<Side, Result>, works: Work[]): void {
  printTable(
    ['Work', 'Server', 'Median ms', '99% ms', 'Server CPU ms', 'PostgreSQL CPU ms'],
    works.flatMap((work) =>
      [...results].map(([side, { rows }]) => {
        const { median, p99, serverMs, databaseMs } = rows.get(work) ?? {};
        return [ROWS[work].title, SIDES[side], ...[median, p99, serverMs, databaseMs].map(figure)];
      }),
    ),
  );
  const row = (title: string, read: (result: Result | undefined) => number | undefined) => {
    const [peer = NaN, ...ours] = Object.keys(SIDES).map((side) => read(results.get(side as Side)));
    return [title, figure(peer), ...ours.flatMap((value = NaN) => [figure(value), times(value / peer)])];
  };
  printTable(
    ['Work', SIDES.vendure, SIDES.karigar, 'Ratio', SIDES.uncached, 'Ratio'],
    [
      ...works.map((work) =>
        row(`${ROWS[work].title}, a second`, (result) => result?.rows.get(work)?.perSecond),
      ),
      row('Peak server memory, MB', (result) => result?.megabytes),
    ],
  );
}

export async function compare(comparison: Comparison): Promise<void> {
  const { products, shoppers, seconds, sides, rows } = comparison;
  const plan = planFor(products, { shoppers });
  const pieces = catalogueOf(plan);
  const contenders = {
    vendure: vendure(pieces),
    karigar: karigar(plan, 'on'),
    uncached: karigar(plan, 'off'),
  };
  const results = new Map<Side, Result>();
  for (const side of sides) results.set(side, await measure(side, contenders[side], pieces, comparison));
  report(results, rows);
  console.log(`${products} products, ${CONNECTIONS} connections, ${seconds} s a row. ${await machine()}.`);
}
