import { sql } from 'drizzle-orm';
import { dayInIndia } from '../../../contract/calendar';
import { STAFF } from '../../../contract/roles';
import type { Context } from '../../context';
import type { UserRow } from '../accounts/tables';
import { findListing } from '../catalog/products';
import { shopViews } from './tables';

/** Adds to today's counts, by artisan. */
export async function addViews({ db, clock }: Context, counts: Map<string, number>): Promise<void> {
  const day = dayInIndia(clock.now());
  await db
    .insert(shopViews)
    .values([...counts].map(([artisanId, views]) => ({ artisanId, day, views })))
    .onConflictDoUpdate({
      target: [shopViews.artisanId, shopViews.day],
      set: { views: sql`${shopViews.views} + excluded.views` },
    });
}

/** A look by the maker, or by staff, is no shopper's interest. */
export async function countView(ctx: Context, viewer: UserRow | null, productId: string): Promise<void> {
  const { shop } = await findListing(ctx, productId, viewer);
  if (viewer && (viewer.id === shop.id || STAFF.includes(viewer.role))) return;
  await addViews(ctx, new Map([[shop.id, 1]]));
}
