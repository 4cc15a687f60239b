import { parseArgs } from 'node:util';
import { openContext } from '../../server/openContext';
import { readSettings } from '../../server/settings';
import { loadMarket } from './load';
import { emailOf, PASSWORD, planFor } from './plan';

const USAGE = `Usage: npm run market -- PRODUCTS [--artisans N] [--large N] [--shoppers N] [--orders N]

Fills the empty database in DATABASE_URL or DATA_DIR with a generated market. --large is the first artisan's listings.`;

async function run(): Promise<void> {
  const count = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { artisans: count, large: count, shoppers: count, orders: count },
  });
  const given = Object.entries(values).map(([name, value]) => [name, Number(value)] as const);
  const plan = planFor(Number(positionals[0]), Object.fromEntries(given));
  const isSound = Object.values(plan).every((value) => Number.isInteger(value) && value > 0);
  if (!isSound || plan.artisans < 2 || plan.large > plan.products) throw new Error(USAGE);

  const { ctx, close } = await openContext(readSettings({ LOG_LEVEL: 'warn', ...process.env, DEMO: 'true' }));
  try {
    await loadMarket(ctx, plan, (step) => console.log(`${step}…`));
  } finally {
    await close();
  }
  const emails = (['admin', 'artisan', 'shopper'] as const).map((kind) => emailOf(kind, 1));
  console.log(`Loaded in ${Math.round(process.uptime())} s. Sign in as ${emails.join(', ')}: ${PASSWORD}`);
}

run().catch((error: Error) => {
  console.error(error.cause ?? error.message);
  process.exit(1);
});
