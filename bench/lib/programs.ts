import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import path from 'node:path';
import { freePort } from '../../scripts/lib/freePort.mjs';
import { inProject, runNode } from '../../scripts/lib/run.mjs';
import { scratchFolder, startService } from '../../scripts/lib/service.mjs';
import type { Plan } from '../market/plan';
import { caller, type Call } from './caller';
import { keptDatabase } from './databases';

/** What outlasts a run, beside the databases on PostgreSQL. */
export const KEPT = process.env.BENCH_DIR ?? inProject('.cache', 'bench');

type Variables = Record<string, string>;

export interface Server {
  call: Call;
  pid: number | undefined;
  stop(): Promise<void>;
}

export async function startServer(
  name: string,
  args: string[],
  readyAt: string,
  env: Variables,
): Promise<Server> {
  const port = await freePort();
  const stop = await startService(name, {
    ...{ args, folder: scratchFolder(), readyAt: `http://127.0.0.1:${port}${readyAt}`, quiet: true },
    env: { NODE_ENV: 'production', HOST: '127.0.0.1', PORT: String(port), ...env },
  });
  return { call: caller(port), pid: stop.pid, stop };
}

export function runToEnd(args: string[], env: Variables): void {
  if (runNode(args, env) !== 0) throw new Error(`${args.join(' ')} failed. The reason is above.`);
}

/** Requests are not logged, and the crowd, which comes from one address, is not limited. */
export const startKarigar = (env: Variables): Promise<Server> =>
  startServer('Karigar', [inProject('dist', 'server.js')], '/api/health', {
    ...{ DEMO: 'true', LOG_LEVEL: 'warn', RATE_LIMIT: 'off', CLIENT_DIR: inProject('dist', 'client') },
    ...{ DATA_DIR: path.join(KEPT, 'pictures'), DATABASE_URL: '', ...env },
  });

function load({ products, shoppers }: Plan, env: Variables): void {
  console.log(`Generating a market of ${products} products, once…`);
  const command = ['-r', 'ts-node/register', inProject('bench', 'market', 'command.ts')];
  runToEnd([...command, String(products), '--shoppers', String(shoppers)], env);
}

/** Returns the database's name. */
export const marketOnPostgres = (plan: Plan): Promise<string> =>
  keptDatabase(`bench_karigar_${plan.products}_${plan.shoppers}`, async (url) =>
    load(plan, { DATABASE_URL: url, DATA_DIR: path.join(KEPT, 'pictures') }),
  );

/** Returns the data folder. */
export function embeddedMarket(plan: Plan): string {
  const folder = path.join(KEPT, `embedded-${plan.products}`);
  if (existsSync(folder)) return folder;
  const unfinished = `${folder}-unfinished`;
  rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(unfinished, { recursive: true });
  load(plan, { DATABASE_URL: '', DATA_DIR: unfinished });
  renameSync(unfinished, folder);
  return folder;
}
