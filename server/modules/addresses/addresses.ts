import { and, desc, eq, type SQL } from 'drizzle-orm';
import { LIMITS } from '../../../contract/limits';
import type { AddressRequest } from '../../../contract/requests/address';
import type { Address } from '../../../contract/wire/account';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import { only } from '../../adapters/database/database';
import { inTransaction, type Context } from '../../context';
import { full, notFound } from '../../refusals';
import { lockAccount } from '../accounts/accounts';
import { addresses } from './tables';

const theirs = (userId: string | Given<string>, id: string | Given<string>): SQL | undefined =>
  and(eq(addresses.userId, userId), eq(addresses.id, id));

function found([address]: Address[]): Address {
  if (!address) throw notFound('address');
  return address;
}

/** The lock keeps exactly one default among a person's addresses. */
const inTurn = <T>(ctx: Context, userId: string, change: (ctx: Context) => Promise<T>): Promise<T> =>
  inTransaction(ctx, async (ctx) => {
    await lockAccount(ctx, userId);
    return change(ctx);
  });

export const listAddresses = ({ db }: Context, userId: string): Promise<Address[]> =>
  db
    .select()
    .from(addresses)
    .where(eq(addresses.userId, userId))
    .orderBy(desc(addresses.isDefault), desc(addresses.sequence));

const ownAddress = builtOnce((db, userId: Given<string>, id: Given<string>) =>
  db.select().from(addresses).where(theirs(userId, id)),
);

export const getAddress = async ({ db }: Context, userId: string, id: string): Promise<Address> =>
  found(await ownAddress(db, userId, id));

export const addAddress = (ctx: Context, userId: string, address: AddressRequest): Promise<Address> =>
  inTurn(ctx, userId, async ({ db }) => {
    const saved = await db.$count(addresses, eq(addresses.userId, userId));
    if (saved >= LIMITS.addresses)
      throw full({ en: 'address book', hi: 'आपकी पतों की सूची' }, LIMITS.addresses, {
        en: 'addresses',
        hi: 'पते',
      });
    const values = { ...address, line2: address.line2 ?? '', userId, isDefault: saved === 0 };
    return only(await db.insert(addresses).values(values).returning());
  });

export const changeAddress = async (
  { db }: Context,
  userId: string,
  id: string,
  address: AddressRequest,
): Promise<Address> =>
  found(
    await db
      .update(addresses)
      .set({ ...address, line2: address.line2 ?? '' })
      .where(theirs(userId, id))
      .returning(),
  );

export const makeDefault = (ctx: Context, userId: string, id: string): Promise<Address> =>
  inTurn(ctx, userId, async ({ db }) => {
    await db.update(addresses).set({ isDefault: false }).where(eq(addresses.userId, userId));
    return found(await db.update(addresses).set({ isDefault: true }).where(theirs(userId, id)).returning());
  });

export const removeAddress = (ctx: Context, userId: string, id: string): Promise<void> =>
  inTurn(ctx, userId, async (ctx) => {
    const removed = found(await ctx.db.delete(addresses).where(theirs(userId, id)).returning());
    const [newest] = await listAddresses(ctx, userId);
    if (removed.isDefault && newest) await makeDefault(ctx, userId, newest.id);
  });

export const defaultAddress = async (ctx: Context, userId: string): Promise<Address | null> =>
  (await listAddresses(ctx, userId))[0] ?? null;

export async function eraseAddresses({ db }: Context, userId: string): Promise<void> {
  await db.delete(addresses).where(eq(addresses.userId, userId));
}
