import { and, eq, or, sql, type SQL } from 'drizzle-orm';
import { dayInIndia, startInIndia } from '../../../contract/calendar';
import { inTransaction, type Context } from '../../context';
import { sendMail } from '../mail/outbox';
import { isUnshipped } from '../orders/figures';
import { parcels } from '../orders/tables';
import { lockBenches } from './benches';
import { delayLetter, warningLetter } from './letters';
import { isBehind, lastSlot, outlook } from './outlook';
import { selectQueued } from './queue';
import { promises } from './tables';

/** On the day of an order, its own letter is reminder enough. */
const isNewsToArtisan = (today: string): SQL =>
  sql`(${outlook(today)} not in (coalesce(${promises.warnedOf}, 'on_time'),
    case when ${parcels.confirmedAt} >= ${startInIndia(today).toISOString()} then 'due' else '' end))`;

/** A parcel that is simply overdue slips by a day each day. Its buyer hears once, and again only if the plan moves. */
const isNewsToBuyer = (today: string): SQL =>
  sql`(${isBehind(today)} and (${promises.delayedTo} is null or ${lastSlot} > ${promises.delayedTo}))`;

async function note(
  { db }: Context,
  parcelId: string,
  set: Partial<typeof promises.$inferInsert>,
): Promise<void> {
  await db
    .insert(promises)
    .values({ ...set, parcelId })
    .onConflictDoUpdate({ target: promises.parcelId, set });
}

/** Tells an artisan and their buyers what they have not been told yet. The caller has locked the bench. */
export async function warnOfPromises(ctx: Context, artisanId: string): Promise<void> {
  const today = dayInIndia(ctx.clock.now());
  const theirs = and(eq(parcels.artisanId, artisanId), isUnshipped);
  const changed = await selectQueued(ctx, and(theirs, isNewsToArtisan(today)));
  for (const { id, outlook } of changed) await note(ctx, id, { warnedOf: outlook });
  const troubled = changed.filter(({ outlook }) => outlook !== 'on_time');
  if (troubled.length > 0) await sendMail(ctx, artisanId, warningLetter(troubled));

  for (const parcel of await selectQueued(ctx, and(theirs, isNewsToBuyer(today)))) {
    await note(ctx, parcel.id, { delayedTo: parcel.leavesOn });
    await sendMail(ctx, parcel.order.buyerId, delayLetter(parcel));
  }
}

export async function watchPromises(ctx: Context, stop?: AbortSignal): Promise<void> {
  const today = dayInIndia(ctx.clock.now());
  const shops = await ctx.db
    .selectDistinct({ artisanId: parcels.artisanId })
    .from(parcels)
    .leftJoin(promises, eq(promises.parcelId, parcels.id))
    .where(and(isUnshipped, or(isNewsToArtisan(today), isNewsToBuyer(today))));
  for (const { artisanId } of shops) {
    if (stop?.aborted) return;
    await inTransaction(ctx, async (ctx) => {
      await lockBenches(ctx, [artisanId]);
      await warnOfPromises(ctx, artisanId);
    }).catch((err: unknown) => ctx.log.error({ err, artisanId }, 'could not warn of a promise'));
  }
}
