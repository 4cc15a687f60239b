import { eq } from 'drizzle-orm';
import type { Database } from '../../adapters/database/database';
import { milestones, type Milestone } from './tables';

export async function noteMilestone(db: Database, name: Milestone, at: Date): Promise<void> {
  await db
    .insert(milestones)
    .values({ name, at })
    .onConflictDoUpdate({ target: milestones.name, set: { at } });
}

export async function lastMilestone(db: Database, name: Milestone): Promise<Date | undefined> {
  const [last] = await db.select().from(milestones).where(eq(milestones.name, name));
  return last?.at;
}
