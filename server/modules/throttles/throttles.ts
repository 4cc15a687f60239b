import { createHash } from 'node:crypto';
import { eq, lte, sql } from 'drizzle-orm';
import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { tooManyTries } from '../../refusals';
import { throttles } from './tables';

/** Limits for one e-mail address, wherever the requests come from, and whether or not it has an account. */
export const THROTTLES = {
  password: { most: 10, minutes: 15 },
  resetMail: { most: 5, minutes: 60 },
  verificationMail: { most: 5, minutes: 60 },
  ticket: { most: 10, minutes: 60 },
  message: { most: 100, minutes: 10 },
  conversation: { most: 30, minutes: 60 },
};
type Act = keyof typeof THROTTLES;

const keyOf = (subject: string): string => createHash('sha256').update(subject).digest('hex');

export interface Tally {
  tries: number;
  resetsAt: Date;
}

/** Adds tries to the count that all servers share, and returns that. A count that has run out starts afresh as `more`. */
export async function addTries({ db, clock }: Context, subject: string, more: Tally): Promise<Tally> {
  const isOver = lte(throttles.resetsAt, clock.now());
  return only(
    await db
      .insert(throttles)
      .values({ key: keyOf(subject), ...more })
      .onConflictDoUpdate({
        target: throttles.key,
        set: {
          tries: sql`excluded.tries + case when ${isOver} then 0 else ${throttles.tries} end`,
          resetsAt: sql`case when ${isOver} then excluded.resets_at else ${throttles.resetsAt} end`,
        },
      })
      .returning(),
  );
}

/** Counts a try, and refuses one too many. Call it outside a transaction, or a failed try would not count. */
export async function countTry(ctx: Context, act: Act, email: string, refusal = tooManyTries): Promise<void> {
  if (!ctx.settings.rateLimit) return;
  const { most, minutes } = THROTTLES[act];
  const now = ctx.clock.now().getTime();
  const first = { tries: 1, resetsAt: new Date(now + minutes * 60_000) };
  const { tries, resetsAt } = await addTries(ctx, `${act} ${email}`, first);
  if (tries > most) throw refusal(Math.ceil((resetsAt.getTime() - now) / 1000));
}

export async function forgetTries({ db }: Context, act: Act, email: string): Promise<void> {
  await db.delete(throttles).where(eq(throttles.key, keyOf(`${act} ${email}`)));
}

export async function forgetOldTries({ db, clock }: Context): Promise<void> {
  await db.delete(throttles).where(lte(throttles.resetsAt, clock.now()));
}

export async function forgetAllTries({ db }: Context): Promise<void> {
  await db.delete(throttles);
}
