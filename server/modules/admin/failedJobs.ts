import { eq, inArray } from 'drizzle-orm';
import type { Paging } from '../../../contract/requests/fields';
import type { FailedJob } from '../../../contract/wire/admin';
import type { Page } from '../../../contract/wire/shapes';
import { pageOf } from '../../adapters/database/paging';
import { countFailedJobs, findFailedJobs, takeFailedJobs, type Failure } from '../../adapters/jobs/failures';
import { inTransaction, type Context } from '../../context';
import { notFound } from '../../refusals';
import { queueAgain, withoutTokens } from '../mail/delivery';
import { outbox } from '../mail/tables';
import { orders } from '../orders/tables';
import { refunds } from '../refunds/tables';

interface Cause {
  about: string;
  problem?: string | null;
}

async function causesOf({ db }: Context, jobs: Failure[]): Promise<(job: Failure) => Cause> {
  const idOf = ({ data }: Failure) =>
    'mailId' in data ? data.mailId : 'refundId' in data ? data.refundId : '';
  const ids = jobs.map(idOf);
  const letters = await db.select().from(outbox).where(inArray(outbox.id, ids));
  const owed = await db
    .select({ id: refunds.id, about: orders.number })
    .from(refunds)
    .innerJoin(orders, eq(orders.id, refunds.orderId))
    .where(inArray(refunds.id, ids));
  const causes = [
    ...owed,
    ...letters.map(({ id, subject, to, problem }) => ({ id, problem, about: `${subject} (${to})` })),
  ];
  return (job) => causes.find(({ id }) => id === idOf(job)) ?? { about: '' };
}

/** A job's data stays on the server, and so do the values that a failed query lists after its first line. */
export async function listFailedJobs(ctx: Context, paging: Paging): Promise<Page<FailedJob>> {
  const jobs = await findFailedJobs(ctx.db, paging);
  const causeOf = await causesOf(ctx, jobs);
  const items = jobs.map((job) => {
    const { about, problem } = causeOf(job);
    const [reason = ''] = (job.output?.reason ?? 'It did not finish in time').split('\n');
    return {
      id: job.id,
      name: job.name,
      about,
      problem: problem ?? withoutTokens(reason),
      tries: job.retryCount + 1,
      nextTry: job.state === 'retry' ? job.startAfter.toISOString() : null,
      createdAt: job.createdOn.toISOString(),
    };
  });
  return pageOf(items, await countFailedJobs(ctx.db), paging);
}

/** It runs at once, with all its tries anew. */
export const retryJob = (ctx: Context, id: string): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const [job] = await takeFailedJobs(ctx.db, id);
    if (!job) throw notFound('failed job');
    if ('mailId' in job.data) await queueAgain(ctx, job.data.mailId);
    else await ctx.jobs.send(ctx.db, job.name, job.data);
  });
