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

const keyOf = (act: Act, email: string): string =>
  createHash('sha256').update(`${act} ${email}`).digest('hex');

/** Counts a try, and refuses one too many. Call it outside a transaction, or a failed try would not count. */
export async function countTry(
  { db, clock, settings }: Context,
  act: Act,
  email: string,
  refusal = tooManyTries,
): Promise<void> {
  if (!settings.rateLimit) return;
  const { most, minutes } = THROTTLES[act];
  const now = clock.now();
  const isOver = lte(throttles.resetsAt, now);
  const { tries, resetsAt } = only(
    await db
      .insert(throttles)
      .values({ key: keyOf(act, email), tries: 1, resetsAt: new Date(now.getTime() + minutes * 60_000) })
      .onConflictDoUpdate({
        target: throttles.key,
        set: {
          tries: sql`case when ${isOver} then 1 else ${throttles.tries} + 1 end`,
          resetsAt: sql`case when ${isOver} then excluded.resets_at else ${throttles.resetsAt} end`,
        },
      })
      .returning(),
  );
  if (tries > most) throw refusal(Math.ceil((resetsAt.getTime() - now.getTime()) / 1000));
}

export async function forgetTries({ db }: Context, act: Act, email: string): Promise<void> {
  await db.delete(throttles).where(eq(throttles.key, keyOf(act, email)));
}

export async function forgetOldTries({ db, clock }: Context): Promise<void> {
  await db.delete(throttles).where(lte(throttles.resetsAt, clock.now()));
}
