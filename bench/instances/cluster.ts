import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { freePorts } from '../../scripts/lib/freePort.mjs';
import { inProject } from '../../scripts/lib/run.mjs';
import { startSeaweed } from '../../scripts/lib/seaweed.mjs';
import { scratchFolder, startService } from '../../scripts/lib/service.mjs';
import { ask, copyDatabase, dropDatabase, urlOf } from '../lib/databases';
import { runToEnd } from '../lib/programs';
import { standIn, type Razorpay } from '../lib/razorpay';

const DATABASE = 'bench_instances';
const SERVER = inProject('dist', 'server.js');

export type Side = 0 | 1;

export interface Cluster {
  address: string;
  razorpay: Razorpay;
  /** The first value that a query gives, as a number. */
  count(query: string): Promise<number>;
  kill(side: Side): Promise<void>;
  start(side: Side): Promise<void>;
  /** Runs `karigar verify`, and throws if that fails. */
  verify(): void;
  stop(): Promise<void>;
}

function startNginx(ports: number[]): Promise<() => Promise<void>> {
  const folder = scratchFolder();
  const names = ['FIRST_PORT', 'SECOND_PORT', 'FRONT_PORT'];
  const template = readFileSync(path.join(__dirname, 'nginx.conf'), 'utf8');
  writeFileSync(
    path.join(folder, 'nginx.conf'),
    template.replace(/[A-Z]+_PORT/g, (name) => String(ports[names.indexOf(name)])),
  );
  const args = ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  const readyAt = `http://127.0.0.1:${ports[2]}/api/health`;
  return startService('nginx', { program: 'nginx', args, folder, env: {}, readyAt, quiet: true });
}

/** Two servers behind nginx. They share a new PostgreSQL database and a bucket, and no folder. */
export async function startCluster(): Promise<Cluster> {
  await copyDatabase('template0', DATABASE);
  const [store, razorpay] = [await startSeaweed(), await standIn.startRazorpay()];
  const ports = await freePorts(3);
  const address = `http://127.0.0.1:${ports[2]}`;
  const shared = {
    ...{ ...store.settings, ...razorpay.env, DATABASE_URL: urlOf(DATABASE), PUBLIC_URL: address },
    ...{ NODE_ENV: 'production', DEMO: 'true', LOG_LEVEL: 'error', HOST: '127.0.0.1', RATE_LIMIT: 'on' },
    // The script stands for a second proxy, so that each of its people has an address of their own.
    TRUSTED_PROXIES: '2',
  };
  const settings = (folder = scratchFolder()) => ({ ...shared, DATA_DIR: folder });
  runToEnd(['-r', 'ts-node/register', inProject('bench', 'market', 'command.ts'), '200'], settings());

  const stops = new Map<Side, (signal?: NodeJS.Signals) => Promise<void>>();
  async function start(side: Side): Promise<void> {
    const [folder, PORT] = [scratchFolder(), String(ports[side])];
    const readyAt = `http://127.0.0.1:${PORT}/api/health`;
    const env = { ...settings(folder), PORT };
    stops.set(side, await startService('Karigar', { args: [SERVER], folder, env, readyAt, quiet: true }));
  }
  await Promise.all([start(0), start(1)]);
  const stopNginx = await startNginx(ports);

  return {
    ...{ address, razorpay, start },
    count: async (query) => Number(Object.values((await ask(query, shared.DATABASE_URL))[0] ?? {})[0]),
    kill: async (side) => stops.get(side)?.('SIGKILL'),
    verify: () => runToEnd([SERVER, 'verify'], settings()),
    async stop() {
      await Promise.all([stopNginx(), ...[...stops.values()].map((stop) => stop())]);
      await Promise.all([store.stop(), dropDatabase(DATABASE)]);
    },
  };
}
