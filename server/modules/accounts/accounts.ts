import { eq } from 'drizzle-orm';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import { only } from '../../adapters/database/database';
import { inTransaction, type Context } from '../../context';
import { emailTaken, signInNeeded } from '../../refusals';
import { openShop } from '../artisans/shops';
import { users, type UserRow } from './tables';

export type NewAccount = Omit<typeof users.$inferInsert, 'id' | 'createdAt'>;

export const createAccount = (ctx: Context, account: NewAccount): Promise<UserRow> =>
  inTransaction(ctx, async (ctx) => {
    const [user] = await ctx.db
      .insert(users)
      .values({ ...account, createdAt: ctx.clock.now() })
      .onConflictDoNothing()
      .returning();
    if (!user) throw emailTaken();
    if (user.role === 'artisan') await openShop(ctx, user);
    return user;
  });

const accountById = builtOnce((db, id: Given<string>) => db.select().from(users).where(eq(users.id, id)));

export const getAccount = async ({ db }: Context, userId: string): Promise<UserRow> =>
  only(await accountById(db, userId));

export const accountAt = async ({ db }: Context, email: string): Promise<UserRow | undefined> =>
  (await db.select().from(users).where(eq(users.email, email)))[0];

/**
 * Makes one person's changes take turns, until the caller's transaction ends. Returns the account as it is now.
 * A request that has waited behind an erasure is refused, or it would write the person back.
 */
export async function lockAccount({ db }: Context, userId: string): Promise<UserRow> {
  const user = only(await db.select().from(users).where(eq(users.id, userId)).for('no key update'));
  if (user.erasedAt) throw signInNeeded();
  return user;
}

export const changeAccount = async (
  { db }: Context,
  userId: string,
  changes: Partial<UserRow>,
): Promise<UserRow> => only(await db.update(users).set(changes).where(eq(users.id, userId)).returning());
