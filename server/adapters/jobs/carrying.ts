import { sql } from 'drizzle-orm';
import type { Database } from '../database/database';

// A backup holds jobs in words of our own, so that it outlives a change in pg-boss's tables.

/** Each job that is not done, as JSON. One that is being worked on waits again. */
export const UNDONE_JOBS = sql`select json_build_object(
    'queue', name, 'data', data, 'tries', retry_count, 'outcome', output, 'due', start_after, 'queued', created_on,
    'state', case state when 'active' then 'created' else state::text end)::text
  from pgboss.job where state not in ('completed', 'cancelled')`;

export async function forgetAllJobs(db: Database): Promise<void> {
  await db.execute(sql`delete from pgboss.job`);
  await db.execute(sql`delete from pgboss.archive`);
}

/** Takes a JSON list of them. pg-boss drops a job two weeks after it was queued, so those weeks start again. */
export async function putJobsBack(db: Database, jobs: string): Promise<void> {
  await db.execute(sql`insert into pgboss.job (name, data, retry_count, output, start_after, created_on, state,
      completed_on, keep_until, retry_limit, retry_delay, retry_backoff, expire_in, policy)
    select job.queue, data, tries, outcome, due, queued, state::pgboss.job_state,
      case state when 'failed' then now() end, greatest(due, now()) + interval '14 days',
      retry_limit, retry_delay, retry_backoff, make_interval(secs => expire_seconds), policy
    from json_to_recordset(${jobs}::text::json)
      as job (queue text, data jsonb, tries int, outcome jsonb, due timestamptz, queued timestamptz, state text)
    left join pgboss.queue on queue.name = job.queue`);
}
