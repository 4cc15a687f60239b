import { and, eq, lte } from 'drizzle-orm';
import type { Context } from '../../context';
import { turns } from './tables';

/** True for one caller in each `pause`, however many servers ask and however often they restart. */
export async function takeTurn({ db, clock }: Context, task: string, pause: number): Promise<boolean> {
  const now = clock.now();
  const dueAt = new Date(now.getTime() + pause);
  await db.insert(turns).values({ task, dueAt }).onConflictDoNothing();
  const taken = await db
    .update(turns)
    .set({ dueAt })
    .where(and(eq(turns.task, task), lte(turns.dueAt, now)))
    .returning();
  return taken.length > 0;
}

export async function forgetTurns({ db }: Context): Promise<void> {
  await db.delete(turns);
}
