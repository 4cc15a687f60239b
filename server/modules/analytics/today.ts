import { and, eq, not, sql, type SQL } from 'drizzle-orm';
import type { Today } from '../../../contract/wire/studio';
import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { ownMatching } from '../catalog/ownProducts';
import { products } from '../catalog/tables';
import { hasOpenClaim, isLate, isToMake, isUnshipped } from '../orders/figures';
import { parcels } from '../orders/tables';
import { countUnanswered } from '../reviews/views';

const countOf = (which: SQL) => sql`count(*) filter (where ${which})`.mapWith(Number);

export async function getToday(ctx: Context, artisanId: string): Promise<Today> {
  const { db, clock } = ctx;
  const theirs = eq(parcels.artisanId, artisanId);
  const waiting = await db
    .select({ toMake: countOf(isToMake), toShip: countOf(not(isToMake)), late: countOf(isLate(clock.now())) })
    .from(parcels)
    .where(and(theirs, isUnshipped));
  return {
    ...only(waiting),
    returns: await db.$count(parcels, and(theirs, hasOpenClaim)),
    lowStock: await db.$count(products, ownMatching(artisanId, { lowStock: true })),
    toAnswer: await countUnanswered(ctx, artisanId),
  };
}
