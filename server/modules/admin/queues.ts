import { and, eq, isNotNull, lt, or, sql } from 'drizzle-orm';
import { DAY, dayInIndia } from '../../../contract/calendar';
import type { Paging } from '../../../contract/requests/fields';
import type { Queues, StuckParcel } from '../../../contract/wire/admin';
import type { Page } from '../../../contract/wire/shapes';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import { countFailedJobs } from '../../adapters/jobs/failures';
import type { Context } from '../../context';
import { artisans } from '../artisans/tables';
import { claims } from '../claims/tables';
import { countReportedConversations } from '../conversations/reported';
import { outbox } from '../mail/tables';
import { isLate, isShipped, isUnshipped } from '../orders/figures';
import { orders, parcels } from '../orders/tables';
import { payouts } from '../payouts/tables';
import { credentials } from '../provenance/tables';
import { waitsForAdmin } from '../refunds/remedies';
import { refunds } from '../refunds/tables';
import { countCases } from '../reports/cases';
import { isOverdue } from '../tickets/clocks';
import { tickets } from '../tickets/tables';
import { firstSlot, isBehind } from '../workbench/outlook';
import { workshop } from './orders';

const UNTOUCHED_AFTER = 2 * DAY;

export async function getQueues(ctx: Context): Promise<Queues> {
  const { db, clock } = ctx;
  return {
    applications: await db.$count(artisans, eq(artisans.status, 'pending')),
    credentials: await db.$count(credentials, eq(credentials.status, 'unchecked')),
    disputes: await db.$count(claims, eq(claims.status, 'disputed')),
    refunds: await db.$count(refunds, waitsForAdmin),
    payouts: await db.$count(payouts, eq(payouts.status, 'pending')),
    reportedPieces: await countCases(ctx, 'product'),
    reportedReviews: await countCases(ctx, 'review'),
    reportedConversations: await countReportedConversations(ctx),
    tickets: await db.$count(tickets, eq(tickets.status, 'open')),
    overdueTickets: await db.$count(tickets, isOverdue(clock.now())),
    failedLetters: await db.$count(outbox, eq(outbox.status, 'failed')),
    failedJobs: await countFailedJobs(db),
  };
}

/** Broken promises come first, the oldest at the top. */
export async function listStuckParcels({ db, clock }: Context, paging: Paging): Promise<Page<StuckParcel>> {
  const now = clock.now();
  const overdue = and(isShipped, lt(parcels.deliveryTo, dayInIndia(now)));
  const longAgo = new Date(now.getTime() - UNTOUCHED_AFTER);
  // A parcel that waits its turn at the bench is not neglected.
  const hasHadItsTurn = sql`coalesce(${firstSlot} < ${dayInIndia(longAgo)}, true)`;
  const untouched = and(eq(parcels.status, 'confirmed'), lt(parcels.confirmedAt, longAgo), hasHadItsTurn);
  const atRisk = and(isUnshipped, isBehind(dayInIndia(now)));
  const trouble = sql<
    StuckParcel['trouble']
  >`(case when ${isLate(now)} then 'late' when ${atRisk} then 'at_risk'
    when ${overdue} then 'overdue' when ${untouched} then 'untouched' end)`;
  const isStuck = and(or(isUnshipped, isShipped), isNotNull(trouble));
  const rows = await db
    .select({ id: parcels.id, order: orders, trouble, artisan: workshop, promisedBy: parcels.deliveryTo })
    .from(parcels)
    .innerJoin(orders, eq(orders.id, parcels.orderId))
    .innerJoin(artisans, eq(artisans.id, parcels.artisanId))
    .where(isStuck)
    .orderBy(sql`${trouble} = 'untouched'`, parcels.confirmedAt, parcels.sequence)
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const items = rows.map(({ order: { id: orderId, number, createdAt }, ...parcel }) => ({
    ...parcel,
    orderId,
    number,
    orderedAt: createdAt.toISOString(),
  }));
  return pageOf(items, await db.$count(parcels, isStuck), paging);
}
