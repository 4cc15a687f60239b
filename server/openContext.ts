import type { DestinationStream, Logger } from 'pino';
import { demoClock, systemClock, type Clock } from './adapters/clock';
import { alone } from './adapters/database/alone';
import type { Connection } from './adapters/database/database';
import { migrate, type Prepare } from './adapters/database/migrations';
import { openPostgres } from './adapters/database/postgres';
import { databaseIn, lockDataFolder } from './adapters/dataFolder';
import { openFiles } from './adapters/files/openFiles';
import { openGateway } from './adapters/gateway/openGateway';
import { startJobs } from './adapters/jobs/pgBoss';
import { openLog } from './adapters/log';
import { publicWeb } from './adapters/web/publicWeb';
import type { Context } from './context';
import type { Settings } from './settings';

export interface OpenContext {
  ctx: Context;
  connection: Connection;
  close(): Promise<void>;
}

const openDatabase = async (
  { databaseUrl, dataDir }: Settings,
  log: Logger,
  prepare: Prepare,
): Promise<Connection> =>
  databaseUrl
    ? openPostgres(databaseUrl, log, prepare)
    : (await import('./adapters/database/embedded')).openEmbedded(databaseIn(dataDir), prepare, log);

/** Chooses an adapter for each part from the settings, loads no large one in vain, and brings the database up to date. */
export async function openContext(
  settings: Settings,
  time: Clock = systemClock,
  prepare: Prepare = migrate,
  logTo?: DestinationStream,
): Promise<OpenContext> {
  const log = openLog(settings, logTo);
  const files = await openFiles(settings, log);
  // Servers on one PostgreSQL may share a folder of pictures; only the embedded database needs it alone.
  const unlock = settings.databaseUrl ? undefined : lockDataFolder(settings.dataDir);
  const connection = await openDatabase(settings, log, prepare).catch((error: unknown) => {
    unlock?.();
    throw error;
  });
  const { db } = connection;
  const jobs = await alone(settings.databaseUrl, 'queues', () => startJobs(connection, log));
  const gateway = openGateway(settings, db);
  const mailer = settings.smtp && (await import('./adapters/mail/smtp')).smtpMailer(settings.smtp);
  const idTokens =
    settings.firebase &&
    (await import('./adapters/identity/firebase')).firebaseIdTokens(settings.firebase, time);
  const clock = settings.demo ? demoClock(time) : time;
  return {
    ctx: { settings, db, clock, files, jobs, download: publicWeb(), gateway, mailer, idTokens, log },
    connection,
    async close() {
      await jobs.stop();
      await connection.close();
      unlock?.();
    },
  };
}
