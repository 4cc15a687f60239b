import { and, eq, inArray, not } from 'drizzle-orm';
import type { Maker } from '../../../contract/wire/catalog';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { artisans, type ArtisanRow } from './tables';
import { notFound } from '../../refusals';
import { isSelling } from './standing';

export const makerOf = ({ id, name, craft, town, state }: Maker): Maker => ({ id, name, craft, town, state });

/** Unless they have one. A new shop sells nothing until it is approved. */
export async function openShop({ db, clock }: Context, owner: { id: string; name: string }): Promise<void> {
  await db
    .insert(artisans)
    .values({ id: owner.id, name: owner.name, createdAt: clock.now() })
    .onConflictDoNothing();
}

export type ShopDetails = Partial<Omit<ArtisanRow, 'id' | 'status' | 'createdAt'>>;

export async function approveShop({ db }: Context, id: string, details: ShopDetails): Promise<void> {
  await db
    .update(artisans)
    .set({ ...details, status: 'approved' })
    .where(eq(artisans.id, id));
}

const shopById = builtOnce((db, id: Given<string>) => db.select().from(artisans).where(eq(artisans.id, id)));

export const getShop = async ({ db }: Context, id: string): Promise<ArtisanRow> =>
  only(await shopById(db, id));

export const findShop = async ({ db }: Context, id: string): Promise<ArtisanRow | undefined> =>
  (await shopById(db, id))[0];

export async function lockShop({ db }: Context, id: string): Promise<ArtisanRow> {
  const [shop] = await db.select().from(artisans).where(eq(artisans.id, id)).for('no key update');
  if (!shop) throw notFound('shop');
  return shop;
}

export const changeShop = async (
  { db }: Context,
  id: string,
  changes: Partial<ArtisanRow>,
): Promise<ArtisanRow> =>
  only(
    await db
      .update(artisans)
      .set({ ...changes, status: changes.status ?? artisans.status })
      .where(eq(artisans.id, id))
      .returning(),
  );

/** Keeps what invoices and tax returns name. It waits for any checkout that has written a parcel for this shop. */
export async function closeShop({ db }: Context, id: string): Promise<void> {
  await db.select({ id: artisans.id }).from(artisans).where(eq(artisans.id, id)).for('update');
  await db
    .update(artisans)
    .set({
      ...{ status: 'closed', reason: '', phone: '', email: '', socialMedia: '', experience: '', bank: null },
      ...{ tagline: '', story: '', portrait: null, banner: null, returnTerms: '', holidayNote: '' },
    })
    .where(eq(artisans.id, id));
}

/** For a closed shop that never had an order, and so is named in no invoice. */
export async function eraseShop({ db }: Context, id: string): Promise<void> {
  await db
    .update(artisans)
    .set({
      ...{ name: 'Erased shop', craft: '', town: '', state: '', address: '', pincode: '' },
      ...{ gstin: null, enrolment: null, pan: null },
    })
    .where(eq(artisans.id, id));
}

const closedAmong = builtOnce((db, ids: Given<string>[]) =>
  db
    .select({ name: artisans.name })
    .from(artisans)
    .where(and(inArray(artisans.id, ids), not(isSelling))),
);

export const findClosedShop = async ({ db }: Context, ids: string[]): Promise<{ name: string } | undefined> =>
  (await closedAmong(db, ids))[0];
