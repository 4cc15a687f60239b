import { mkdirSync, mkdtempSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBuilt } from '../../scripts/lib/built.mjs';
import { printTable } from '../lib/table';
import { hasOwnMounts, rerunWithOwnMounts } from './disk';
import { FIGURES, runScenario, type Scenario } from './scenario';
import { freeze, restarts } from './scenarios/databaseAway';
import { fullDatabase, fullPictures } from './scenarios/fullDisk';
import { kills } from './scenarios/kills';
import { gatewayDown, mailDown } from './scenarios/outages';
import { stops } from './scenarios/stops';

const SCENARIOS: Record<string, Scenario> = {
  'kill-embedded': kills('embedded'),
  'kill-postgres': kills('postgres'),
  'restart-postgres': restarts,
  'freeze-postgres': freeze,
  'full-embedded': fullDatabase('embedded'),
  'full-postgres': fullDatabase('postgres'),
  'full-pictures': fullPictures,
  gateway: gatewayDown,
  mail: mailDown,
  'stop-embedded': stops('embedded'),
  'stop-postgres': stops('postgres'),
};

const USAGE = `Usage: npm run faults -- [SCENARIO…] [options]

Breaks things under a market while people shop, and checks that nothing is lost or doubled. See docs/faults.md.
Scenarios, all by default: ${Object.keys(SCENARIOS).join(', ')}

  --kills N      How often the kill scenarios kill the server (50)
  --seed WORD    Decides what shoppers do, and when faults come (1)
  --port N       The first of three ports to use (4400)
  --logs FOLDER  Keeps the server's and PostgreSQL's logs there
  --sabotage     Spoils the records before they are checked, so the run must fail
  --no-build     Uses dist/ as it is`;

const MOST_SHOWN = 20;

function logFolder(within: string | undefined, name: string): string | undefined {
  if (!within) return undefined;
  mkdirSync(within, { recursive: true });
  return mkdtempSync(path.resolve(within, `${name}-`));
}

async function run(): Promise<boolean> {
  const flag = { type: 'boolean', default: false } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...{ kills: { type: 'string', default: '50' }, seed: { type: 'string', default: '1' } },
      ...{ port: { type: 'string', default: '4400' }, logs: { type: 'string' } },
      ...{ sabotage: flag, 'no-build': flag, help: flag },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return true;
  }
  const options = {
    seed: values.seed,
    kills: Number(values.kills),
    port: Number(values.port),
    isSabotaged: values.sabotage,
  };
  const isSound = [options.kills, options.port].every((value) => Number.isInteger(value) && value > 0);
  if (!isSound || !positionals.every((name) => Object.hasOwn(SCENARIOS, name))) throw new Error(USAGE);
  const chosen = Object.entries(SCENARIOS).filter(
    ([name]) => positionals.length === 0 || positionals.includes(name),
  );
  // Every market leaves its clean-up for the exit, which a signal alone would skip.
  process.setMaxListeners(0);
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));
  if (chosen.some(([, { onSmallDisk }]) => onSmallDisk) && !hasOwnMounts()) return rerunWithOwnMounts();
  if (!values['no-build']) ensureBuilt();

  const rows: string[][] = [];
  for (const [name, scenario] of chosen) {
    console.log(`${name}…`);
    const { figures, problems } = await runScenario(scenario, {
      ...options,
      logs: logFolder(values.logs, name),
    });
    for (const problem of problems.slice(0, MOST_SHOWN)) console.log(`  WRONG: ${problem}`);
    if (problems.length > MOST_SHOWN) console.log(`  …and ${problems.length - MOST_SHOWN} more`);
    rows.push([name, problems.length > 0 ? 'no' : 'yes', ...figures]);
  }
  printTable(['Scenario', 'Held', ...FIGURES], rows);
  return rows.every(([, held]) => held === 'yes');
}

run().then(
  (haveHeld) => process.exit(haveHeld ? 0 : 1),
  (error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  },
);
