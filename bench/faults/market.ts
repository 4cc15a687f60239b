import { chmodSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { inProject } from '../../scripts/lib/run.mjs';
import { scratchFolder } from '../../scripts/lib/service.mjs';
import { standIn, type Razorpay } from '../lib/razorpay';
import { mountSmallDisk, type Disk } from './disk';
import { found, furnish, type Cast } from './founding';
import { mailServer, type MailServer } from './mail';
import { startPostgres, type Postgres } from './postgres';
import { builtServer, type Server } from './server';

export interface Needs {
  database: 'embedded' | 'postgres';
  /** What is kept on a small disk. On the embedded database, that is the whole data folder. */
  onSmallDisk?: 'database' | 'data folder and log';
  /** A connection for each letter, as by default. It is slow, as the mail server greets late. */
  isMailUnpooled?: boolean;
}

export interface Market extends Cast {
  address: string;
  ports: { server: number; mail: number };
  settings: Record<string, string> & { DATA_DIR: string };
  server: Server;
  razorpay: Razorpay;
  mail: MailServer;
  postgres?: Postgres;
  disk?: Disk;
  close(): Promise<void>;
}

/** A new market, with a gateway, a mail server and a database of its own, on three ports from `port`. */
export async function openMarket(needs: Needs, port: number, logs = scratchFolder()): Promise<Market> {
  const [folder, small] = [scratchFolder(), scratchFolder()];
  // PostgreSQL may run as another user.
  for (const reached of [folder, logs]) chmodSync(reached, 0o755);
  const disk = needs.onSmallDisk && mountSmallDisk(small);
  const isDatabaseSmall = needs.onSmallDisk === 'database';
  const isDataSmall = disk && (!isDatabaseSmall || needs.database === 'embedded');
  const cluster = path.join(isDatabaseSmall ? small : folder, 'postgres');
  const postgres =
    needs.database === 'postgres'
      ? await startPostgres(cluster, path.join(logs, 'postgres'), port + 1)
      : undefined;

  const [razorpay, mail] = [await standIn.startRazorpay(), mailServer()];
  const ports = { server: port, mail: port + 2 };
  await mail.open(ports.mail);
  const address = `http://127.0.0.1:${port}`;
  const settings = {
    ...{ ...razorpay.env, PUBLIC_URL: address, PORT: String(port), CLIENT_DIR: inProject('dist', 'client') },
    ...{ NODE_ENV: 'production', DEMO: 'false', RATE_LIMIT: 'off' },
    ...{ SMTP_URL: mail.url() + (needs.isMailUnpooled ? '' : '?pool=true'), MAIL_FROM: 'care@market.test' },
    ...{ DATA_DIR: path.join(isDataSmall ? small : folder, 'data'), DATABASE_URL: postgres?.url ?? '' },
  };
  mkdirSync(settings.DATA_DIR);
  const log = path.join(needs.onSmallDisk === 'data folder and log' ? small : logs, 'server.log');
  const server = builtServer(address, settings, log);
  const accounts = await found(settings);
  await server.start();

  return {
    ...{ address, ports, settings, server, razorpay, mail, postgres, disk },
    ...(await furnish(address, accounts)),
    async close() {
      if (server.isRunning()) await server.signal('SIGKILL');
      if (postgres?.isRunning()) await postgres.stop('immediate');
      await Promise.all([razorpay.close(), mail.close()]);
    },
  };
}
