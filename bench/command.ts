import { parseArgs } from 'node:util';
import { ensureBuilt } from '../scripts/lib/built.mjs';
import { compare, ROWS, SIDES } from './compare/compare';
import { ALL_READS } from './scale/reads';
import { ALL_DATABASES, scale } from './scale/scale';

const keysOf = <Key extends string>(record: Record<Key, unknown>) => Object.keys(record) as Key[];

const USAGE = `Usage: npm run bench -- [compare|scale] [options]

compare (the default) runs Vendure and Karigar in turn, and prints the ratios.
  --products N    The catalogue's size (2000)
  --shoppers N    Each addition to a cart takes a new one (60000)
  --seconds N     For each row, after half as long to warm up (12)
  --sides LIST    Of ${keysOf(SIDES).join()}
  --rows LIST     Of ${keysOf(ROWS).join()}

scale times Karigar on a market, and on one ten times its size.
  --products N      Of the smaller (10000)
  --seconds N       The longest that a row is timed for (2)
  --databases LIST  Of ${ALL_DATABASES.join()}
  --cache LIST      Of on,off
  --rows LIST       Of ${ALL_READS.join()}

--no-build measures dist/ as it is. BENCH_DATABASE_URL names a PostgreSQL user who may create databases.`;

function number(given: string | undefined, usual: number, least: number): number {
  const value = Number(given ?? usual);
  if (Number.isInteger(value) && value >= least) return value;
  throw new Error(`"${given}" is not a whole number from ${least} up.\n\n${USAGE}`);
}

function some<Name extends string>(given: string | undefined, all: Name[]): Name[] {
  const unknown = given?.split(',').find((name) => !all.includes(name as Name));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of ${all.join(', ')}.`);
  return all.filter((name) => given?.split(',').includes(name) ?? true);
}

async function run(): Promise<void> {
  const [text, flag] = [{ type: 'string' }, { type: 'boolean' }] as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...{ products: text, shoppers: text, seconds: text, sides: text, rows: text },
      ...{ databases: text, cache: text, 'no-build': flag, help: flag },
    },
  });
  const mode = positionals.join(' ') || 'compare';
  if (values.help) return console.log(USAGE);
  if (mode !== 'compare' && mode !== 'scale') throw new Error(`Unknown mode "${mode}".\n\n${USAGE}`);
  if (!values['no-build']) ensureBuilt();
  // Every server leaves its clean-up for the exit.
  process.setMaxListeners(0);

  if (mode === 'scale') {
    return scale({
      products: number(values.products, 10_000, 5000),
      seconds: number(values.seconds, 2, 1),
      databases: some(values.databases, ALL_DATABASES),
      caches: some(values.cache, ['on', 'off']),
      rows: some(values.rows, ALL_READS),
    });
  }
  return compare({
    products: number(values.products, 2000, 100),
    shoppers: number(values.shoppers, 60_000, 10_000),
    seconds: number(values.seconds, 12, 1),
    sides: some(values.sides, keysOf(SIDES)),
    rows: some(values.rows, keysOf(ROWS)),
  });
}

run().catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
