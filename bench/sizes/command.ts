import { parseArgs } from 'node:util';
import { sumOf } from '../../contract/money';
import { ensureBuilt } from '../../scripts/lib/built.mjs';
import { crowd } from '../compare/crowd';
import { karigar } from '../compare/karigar';
import { ask, copyDatabase, dropDatabase, urlOf } from '../lib/databases';
import { repeat } from '../lib/measure';
import { printTable } from '../lib/table';
import { catalogueOf } from '../market/catalogue';
import { planFor } from '../market/plan';

const COPY = 'bench_sizes';
const PLAN = planFor(2000, { shoppers: 60_000 });
const CHECKOUTS = 1000;
const OF_LISTINGS = ['products', 'variants', 'stocks', 'price_history'];

/** Each table with its indexes, packed, so that no dead row is counted. */
async function sizes(): Promise<Map<string, number>> {
  await ask('vacuum full', urlOf(COPY));
  const rows = await ask<{ relname: string; bytes: number }>(
    "select relname, pg_total_relation_size(relid)::float8 bytes from pg_stat_user_tables where schemaname = 'public'",
    urlOf(COPY),
  );
  return new Map(rows.map(({ relname, bytes }) => [relname, bytes]));
}

function print(title: string, tables: [string, number][], count: number): void {
  const rows = tables.filter(([, bytes]) => bytes > 0).sort((a, b) => b[1] - a[1]);
  rows.push(['All', sumOf(rows, ([, bytes]) => bytes)]);
  printTable(
    ['Table', title],
    rows.map(([name, bytes]) => [name, String(Math.round(bytes / count))]),
  );
}

/** Prints what a listing and a paid order take up in PostgreSQL. */
async function run(): Promise<void> {
  const { values } = parseArgs({ options: { 'no-build': { type: 'boolean' } } });
  if (!values['no-build']) ensureBuilt();
  const contender = karigar(PLAN, 'on');
  await copyDatabase(await contender.prepare(), COPY);
  const { server, shop } = await contender.open(urlOf(COPY));
  try {
    const before = await sizes();
    const { count } = await repeat(crowd(shop, catalogueOf(PLAN)).checkout, {
      seconds: 0,
      connections: 4,
      atLeast: CHECKOUTS,
    });
    const grown = [...(await sizes())].map(([name, bytes]): [string, number] => [
      name,
      bytes - (before.get(name) ?? 0),
    ]);
    print(
      'Bytes a listing',
      [...before].filter(([name]) => OF_LISTINGS.includes(name)),
      PLAN.products,
    );
    print('Bytes an order', grown, count);
  } finally {
    await server.stop();
    await dropDatabase(COPY);
  }
}

run().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
