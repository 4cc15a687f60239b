import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql, type SQL } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import type { Connection, Database, Rows } from '../database/database';
import { reasonOf } from '../log';
import { outageOf } from '../outages';
import type { Handler, JobData, JobName, Jobs } from './jobs';

// With back-off, sixteen tries ride out a gateway or a mail server that is down for days.
const PATIENT = { retryLimit: 16, retryDelay: 5, retryBackoff: true, expireInSeconds: 120 };

const QUEUES: Record<JobName, Omit<PgBoss.Queue, 'name'>> = {
  refund: PATIENT,
  gatewayEvent: PATIENT,
  mail: PATIENT,
  erasePicture: PATIENT,
  // One job is one piece: up to ten downloads, each of which may be slow.
  importPictures: { ...PATIENT, retryLimit: 3, expireInSeconds: 900 },
};

/** pg-boss writes `$1` and a list of values, which a Drizzle transaction cannot run as they are. */
const statement = (text: string, values: unknown[]): SQL =>
  sql.join(
    text
      .split(/\$(\d+)/)
      .map((part, at) => (at % 2 ? sql.param(values[Number(part) - 1] ?? null) : sql.raw(part))),
  );

const through = (db: Database): PgBoss.Db => ({
  executeSql: async (text, values) => (await db.execute(statement(text, values))) as Rows,
});

export async function startJobs({ executeSql }: Connection, log: Logger): Promise<Jobs> {
  // A failed job waits a year for an admin's retry, in place of half a day.
  const boss = new PgBoss({ db: { executeSql }, schedule: false, archiveFailedAfterSeconds: 365 * 86_400 });
  boss.on('error', (err) => log.error({ err }, 'the job queue failed'));
  await boss.start();
  for (const [name, options] of Object.entries(QUEUES)) await boss.createQueue(name, { name, ...options });

  // What became of a job waits here while the database is away. Otherwise the job would count as held for minutes.
  const unrecorded: (() => Promise<unknown>)[] = [];
  async function record(outcome: () => Promise<unknown>): Promise<void> {
    await outcome().catch((error: unknown) => {
      if (outageOf(error)) unrecorded.push(outcome);
      else throw error;
    });
  }

  return {
    async send(db, name, data) {
      const queued = await boss.send(name, data, { db: through(db) });
      if (!queued) throw new Error(`The ${name} job was not queued`);
    },

    async sendMany(db, name, list) {
      await boss.insert(
        list.map((data) => ({ name, data })),
        { db: through(db) },
      );
    },

    async runDue<Name extends JobName>(name: Name, handle: Handler<Name>, stop?: AbortSignal) {
      for (const outcome of unrecorded.splice(0)) await record(outcome);
      while (!stop?.aborted) {
        // The embedded database answers without a turn of the event loop, so a long queue would shut out every request.
        await nextTurn();
        const [job] = await boss.fetch<JobData[Name]>(name, { includeMetadata: true });
        if (!job) return;
        try {
          await handle(job.data, job.retryCount >= job.retryLimit);
          await record(() => boss.complete(name, job.id));
        } catch (err) {
          log.error({ err, job: name, id: job.id }, 'a job failed');
          await record(() => boss.fail(name, job.id, { reason: reasonOf(err) }));
        }
      }
    },

    async reclaim(which) {
      if (which === 'all')
        await executeSql("update pgboss.job set started_on = 'epoch' where state = 'active'");
      await boss.expire();
    },

    stop: () => boss.stop({ graceful: false }),
  };
}
