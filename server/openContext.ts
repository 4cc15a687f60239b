import path from 'node:path';
import { pino } from 'pino';
import { systemClock, type Clock } from './adapters/clock';
import { alone } from './adapters/database/alone';
import type { Connection } from './adapters/database/database';
import { openPostgres } from './adapters/database/postgres';
import { lockDataFolder } from './adapters/dataFolder';
import { openFiles } from './adapters/files/openFiles';
import { openGateway } from './adapters/gateway/openGateway';
import { startJobs } from './adapters/jobs/pgBoss';
import { publicWeb } from './adapters/web/publicWeb';
import type { Context } from './context';
import type { Settings } from './settings';

export interface OpenContext {
  ctx: Context;
  connection: Connection;
  close(): Promise<void>;
}

/** Chooses an adapter for each part from the settings, loads no large one in vain, and brings the database up to date. */
export async function openContext(settings: Settings, clock: Clock = systemClock): Promise<OpenContext> {
  const log = pino({ level: settings.logLevel, timestamp: pino.stdTimeFunctions.isoTime });
  const files = await openFiles(settings, log);
  // Servers on one PostgreSQL may share a folder of pictures; only the embedded database needs it alone.
  const unlock = settings.databaseUrl ? undefined : lockDataFolder(settings.dataDir);
  const connection = settings.databaseUrl
    ? await openPostgres(settings.databaseUrl, log)
    : await (
        await import('./adapters/database/embedded')
      ).openEmbedded(path.join(settings.dataDir, 'database'));
  const { db } = connection;
  const jobs = await alone(settings.databaseUrl, 'queues', () => startJobs(connection, log));
  const gateway = openGateway(settings, db);
  const mailer = settings.smtp && (await import('./adapters/mail/smtp')).smtpMailer(settings.smtp);
  const idTokens =
    settings.firebase &&
    (await import('./adapters/identity/firebase')).firebaseIdTokens(settings.firebase, clock);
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
