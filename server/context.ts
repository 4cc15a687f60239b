import { DrizzleQueryError } from 'drizzle-orm';
import type { Logger } from 'pino';
import type { Clock } from './adapters/clock';
import type { Database } from './adapters/database/database';
import { onOneConnection } from './adapters/database/oneConnection';
import type { Files } from './adapters/files/files';
import type { Gateway } from './adapters/gateway/gateway';
import type { IdTokens } from './adapters/identity/firebase';
import type { Jobs } from './adapters/jobs/jobs';
import type { Mailer } from './adapters/mail/mailer';
import type { Download } from './adapters/web/web';
import type { Settings } from './settings';

/** All that a service may touch. */
export interface Context {
  settings: Settings;
  db: Database;
  clock: Clock;
  files: Files;
  jobs: Jobs;
  download: Download;
  /** Null where the market takes cash on delivery only. */
  gateway: Gateway | null;
  /** Null where letters only stay in the outbox. */
  mailer: Mailer | null;
  /** Null without Firebase. */
  idTokens: IdTokens | null;
  log: Logger;
}

/**
 * Runs `work` with a context whose `db` is the transaction. Name its parameter `ctx` too, so that it hides the
 * outer one: on the embedded database, a query outside the open transaction would wait for ever.
 */
export const inTransaction = <T>(ctx: Context, work: (ctx: Context) => Promise<T>): Promise<T> =>
  ctx.db.transaction((db) => work({ ...ctx, db }));

type Results<Steps> = { -readonly [At in keyof Steps]: Awaited<Steps[At]> };

/** PostgreSQL says this of every statement that follows a failed one in its transaction. */
const isAftermath = (error: unknown): boolean =>
  error instanceof DrizzleQueryError && (error.cause as { code?: string }).code === '25P02';

/**
 * Sends the steps' first statements in one round trip, then their second ones, and so on. The database runs them as
 * they were sent, so a step that begins with a statement that is built once sees what earlier such steps locked or
 * wrote. No step may open a transaction. All are waited for, so that none outlives a rollback.
 */
export const together = <const Steps extends readonly unknown[]>(
  ctx: Context,
  start: (ctx: Context) => Steps,
): Promise<Results<Steps>> =>
  onOneConnection(ctx.db, async (db) => {
    const ended = await Promise.allSettled(start(db === ctx.db ? ctx : { ...ctx, db }));
    const failures = ended.flatMap((step) => (step.status === 'rejected' ? [step.reason as unknown] : []));
    if (failures.length > 0) throw failures.find((error) => !isAftermath(error)) ?? failures[0];
    return ended.map((step) => step.status === 'fulfilled' && step.value) as Results<Steps>;
  });
