import { parseArgs } from 'node:util';
import { ensureBuilt } from '../../scripts/lib/built.mjs';
import { startCluster } from './cluster';
import { killDuringCheckouts } from './killing';
import { RACES } from './races';
import { SHARING } from './sharing';

const USAGE = `Usage: npm run bench:instances -- [--no-build]

Starts two servers behind nginx, with their pictures in SeaweedFS, and checks that they act as one.
It needs nginx and weed on the PATH, and in BENCH_DATABASE_URL a PostgreSQL user who may create databases.`;

const CHECKS = { ...RACES, ...SHARING, 'Killing one during checkouts loses no order': killDuringCheckouts };

async function run(): Promise<void> {
  const { values } = parseArgs({ options: { 'no-build': { type: 'boolean' }, help: { type: 'boolean' } } });
  if (values.help) return console.log(USAGE);
  if (!values['no-build']) ensureBuilt();
  // Every server leaves its clean-up for the exit.
  process.setMaxListeners(0);

  const cluster = await startCluster();
  try {
    for (const [title, check] of Object.entries(CHECKS)) {
      process.stdout.write(`${title}: `);
      const counted = await check(cluster);
      console.log(counted ? `yes (${counted})` : 'yes');
    }
    cluster.verify();
  } finally {
    await cluster.stop();
  }
}

run().then(
  () => process.exit(0),
  (error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  },
);
