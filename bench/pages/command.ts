import { execFile } from 'node:child_process';
import { parseArgs, promisify } from 'node:util';
import type { ProductPage } from '../../contract/wire/catalog';
import { ensureBuilt } from '../../scripts/lib/built.mjs';
import { freePort } from '../../scripts/lib/freePort.mjs';
import { inProject } from '../../scripts/lib/run.mjs';
import { scratchFolder, startService } from '../../scripts/lib/service.mjs';
import { copyDatabase, dropDatabase, urlOf } from '../lib/databases';
import { machine, printTable } from '../lib/table';
import { EVERSHOP_DATABASE, inPages, openEverShop } from './evershop';
import { compressingProxy } from './proxy';

const DATABASE = 'bench_pages_karigar';

type Scores = Record<'score' | 'lcp' | 'blocking' | 'shift', number>;

async function inBrowser<Result>(...args: string[]): Promise<Result> {
  const { stdout } = await promisify(execFile)(process.execPath, [inPages('browser.mjs'), ...args]);
  return JSON.parse(stdout) as Result;
}

/** The demo shop, at the page of its best-rated piece. */
async function openKarigar(): Promise<{ home: string; product: string; picture: Buffer }> {
  const port = await freePort();
  const address = await compressingProxy(port);
  await copyDatabase('template0', DATABASE);
  await startService('Karigar', {
    ...{ args: [inProject('dist', 'server.js')], folder: scratchFolder(), quiet: true },
    readyAt: `http://127.0.0.1:${port}/api/health`,
    env: { DEMO: 'true', PORT: String(port), DATABASE_URL: urlOf(DATABASE), DATA_DIR: '', LOG_LEVEL: 'warn' },
  });
  const {
    items: [piece],
  } = (await (await fetch(`${address}/api/products?sort=rating&inStock=true`)).json()) as ProductPage;
  const picture = await fetch(`${address}/api/images/${piece?.images[0]}`);
  return {
    home: `${address}/`,
    product: `${address}/product/${piece?.id}`,
    picture: Buffer.from(await picture.arrayBuffer()),
  };
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

async function run(): Promise<void> {
  const { values } = parseArgs({
    options: { runs: { type: 'string', default: '5' }, 'no-build': { type: 'boolean' } },
  });
  const runs = Number(values.runs);
  if (!Number.isInteger(runs) || runs < 1) throw new Error('--runs takes a whole number from 1 up.');
  if (!values['no-build']) ensureBuilt();
  const karigar = await openKarigar();
  const shops = [karigar, await openEverShop(karigar.picture)].map((shop) => ({
    ...shop,
    scores: [] as Scores[],
  }));

  // These visits also warm both servers, and make the pictures that EverShop sizes on demand.
  const rows: string[][] = [];
  const kB = async (...args: string[]) =>
    `${((await inBrowser<number>('weigh', ...args)) / 1000).toFixed(1)} kB`;
  for (const page of ['home', 'product'] as const) {
    rows.push([
      `JavaScript of the ${page} page`,
      ...(await Promise.all(shops.map((shop) => kB(shop[page])))),
    ]);
    rows.push([`The same in Hindi`, await kB(karigar[page], 'hi'), '']);
  }

  for (let turn = 0; turn < runs; turn += 1)
    for (const { product, scores } of shops) scores.push(await inBrowser('score', product));
  const row = (title: string, name: keyof Scores, digits = 0) => [
    title,
    ...shops.map(({ scores }) => {
      const all = scores.map((one) => one[name]);
      return `${median(all).toFixed(digits)} (${all.map((value) => value.toFixed(digits)).join(' ')})`;
    }),
  ];
  rows.push(row('Lighthouse score', 'score'), row('Largest contentful paint, ms', 'lcp'));
  rows.push(row('Total blocking time, ms', 'blocking'), row('Layout shift', 'shift', 4));

  // The simulation leaves a picture of low priority out of its LCP. On a line that is really slowed, both must arrive.
  const slowed: string[] = [];
  for (const { product } of shops)
    slowed.push((await inBrowser<Scores>('score', product, 'devtools')).lcp.toFixed(0));
  rows.push(['The paint on a throttled line, ms (one run)', ...slowed]);
  printTable(['', 'Karigar', 'EverShop'], rows);
  console.log(
    `Lighthouse's mobile preset on the product page: the median, then each run. ${await machine()}.`,
  );
  await Promise.all([DATABASE, EVERSHOP_DATABASE].map(dropDatabase));
}

// Both shops are stopped by the exit.
process.on('SIGINT', () => process.exit(130));
run().then(
  () => process.exit(0),
  (error: Error) => {
    console.error(error.message);
    process.exit(1);
  },
);
