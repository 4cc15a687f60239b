import { and, eq, gt, lte, ne } from 'drizzle-orm';
import { DAY } from '../../../contract/calendar';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import { hashOfToken, newToken } from '../../adapters/identity/tokens';
import type { Context } from '../../context';
import { sessions, users, type UserRow } from './tables';

export const SESSION_DAYS = 30;

export async function openSession({ db, clock }: Context, userId: string): Promise<string> {
  const token = newToken();
  const expiresAt = new Date(clock.now().getTime() + SESSION_DAYS * DAY);
  await db.insert(sessions).values({ tokenHash: hashOfToken(token), userId, expiresAt });
  return token;
}

const sessionHolder = builtOnce((db, tokenHash: Given<string>, now: Given<Date>) =>
  db
    .select({ user: users })
    .from(sessions)
    .innerJoin(users, eq(users.id, sessions.userId))
    .where(and(eq(sessions.tokenHash, tokenHash), gt(sessions.expiresAt, now))),
);

export async function userOfSession({ db, clock }: Context, token: string): Promise<UserRow | null> {
  const [found] = await sessionHolder(db, hashOfToken(token), clock.now());
  return found?.user ?? null;
}

export async function endSession({ db }: Context, token: string): Promise<void> {
  await db.delete(sessions).where(eq(sessions.tokenHash, hashOfToken(token)));
}

/** Ends the built-in sessions but for the `spared` one, and every sign-in at Firebase so far. */
export async function endAllSessions({ db, clock }: Context, userId: string, spared = ''): Promise<void> {
  await db.update(users).set({ signedOutAt: clock.now() }).where(eq(users.id, userId));
  await db
    .delete(sessions)
    .where(and(eq(sessions.userId, userId), ne(sessions.tokenHash, hashOfToken(spared))));
}

export async function forgetEndedSessions({ db, clock }: Context): Promise<void> {
  await db.delete(sessions).where(lte(sessions.expiresAt, clock.now()));
}
