import { ask, urlOf } from '../lib/databases';
import { repeat } from '../lib/measure';
import { embeddedMarket, marketOnPostgres, startKarigar } from '../lib/programs';
import { figure, machine, printTable, times } from '../lib/table';
import { planFor, type Plan } from '../market/plan';
import { marketOf, reader, titleOf, type Market, type Read } from './reads';

/** Where time allows, both sizes get the same numbers of requests, and so are equally warm. */
const WARMING = { atLeast: 2, atMost: 150 };
const TIMED = { atLeast: 7, atMost: 101 };

const DATABASES = {
  postgres: {
    title: 'PostgreSQL',
    settings: async (plan: Plan) => ({ DATABASE_URL: urlOf(await marketOnPostgres(plan)) }),
  },
  embedded: { title: 'Embedded', settings: async (plan: Plan) => ({ DATA_DIR: embeddedMarket(plan) }) },
};
export type Database = keyof typeof DATABASES;
export const ALL_DATABASES = Object.keys(DATABASES) as Database[];

export interface Scaling {
  /** Of the smaller market. The other has ten times as much of everything. */
  products: number;
  seconds: number;
  databases: Database[];
  caches: ('on' | 'off')[];
  rows: Read[];
}

async function medians(
  market: Market,
  settings: Record<string, string>,
  { rows, seconds }: Scaling,
): Promise<number[]> {
  const server = await startKarigar(settings);
  // A migration may just have rewritten its tables.
  if (settings.DATABASE_URL) await ask('vacuum analyze', settings.DATABASE_URL);
  const found: number[] = [];
  for (const read of rows) {
    const visit = reader(read, server.call, market);
    await repeat(visit, { ...WARMING, seconds: settings.CACHE === 'on' ? 3 * seconds : seconds / 2 });
    found.push((await repeat(visit, { ...TIMED, seconds })).median);
  }
  await server.stop();
  return found;
}

export async function scale(scaling: Scaling): Promise<void> {
  const { products, databases, caches, rows } = scaling;
  const markets = [products, 10 * products].map((size) => marketOf(planFor(size)));
  const sizes = markets.map(({ plan }) => `${plan.products.toLocaleString('en')}: ms`);
  for (const { title, settings } of databases.map((database) => DATABASES[database])) {
    const table = rows.map((read) => [titleOf(read)]);
    for (const cache of caches) {
      const found: number[][] = [];
      for (const market of markets)
        found.push(await medians(market, { ...(await settings(market.plan)), CACHE: cache }, scaling));
      table.forEach((row, at) => {
        const [small = NaN, large = NaN] = found.map((each) => each[at]);
        row.push(figure(small), figure(large), times(large / small));
      });
    }
    printTable([title, ...caches.flatMap((cache) => [...sizes, `Growth, cache ${cache}`])], table);
  }
  console.log(`Medians, one request at a time. ${await machine()}.`);
}
