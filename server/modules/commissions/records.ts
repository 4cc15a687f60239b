import { desc, eq, inArray, or, type SQL } from 'drizzle-orm';
import { DAY, dayInIndia } from '../../../contract/calendar';
import { COMMISSION_DAYS, stagesOf, type Step } from '../../../contract/commissions';
import { STAFF } from '../../../contract/roles';
import type { Commission } from '../../../contract/wire/commissions';
import { arrivalFrom, shipBy } from '../../../contract/workbench';
import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { notFound } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { makerOf } from '../artisans/shops';
import { artisans, type ArtisanRow } from '../artisans/tables';
import { privateLinks } from '../images/privateLinks';
import { stepOf } from '../orders/stages';
import { orders, parcels, type ParcelRow } from '../orders/tables';
import { commissions, type CommissionRow } from './tables';

export interface Standing {
  commission: CommissionRow;
  shop: ArtisanRow;
  step: Step;
  /** Null for a quote, also if an order for it has ended unpaid. */
  ordered: { number: string; parcel: ParcelRow } | null;
}

/** The newest first. */
export async function standingsOf({ db, clock }: Context, which: SQL | undefined): Promise<Standing[]> {
  const rows = await db
    .select({ commission: commissions, shop: artisans, number: orders.number, parcel: parcels })
    .from(commissions)
    .innerJoin(artisans, eq(artisans.id, commissions.artisanId))
    .leftJoin(orders, eq(orders.id, commissions.orderId))
    .leftJoin(parcels, eq(parcels.orderId, commissions.orderId))
    .where(which)
    .orderBy(desc(commissions.sequence));
  return rows.map(({ commission, shop, number, parcel }) => {
    if (number && parcel && (parcel.confirmedAt || parcel.status === 'pending_payment'))
      return { commission, shop, step: stepOf(parcel), ordered: { number, parcel } };
    const hasExpired = dayInIndia(clock.now()) > commission.validUntil;
    return {
      commission,
      shop,
      step: commission.ending ?? (hasExpired ? 'expired' : 'quoted'),
      ordered: null,
    };
  });
}

function lapseOf({ dueAt, isReminded }: CommissionRow): Date | null {
  return dueAt && new Date(dueAt.getTime() + (isReminded ? 0 : COMMISSION_DAYS.lapse * DAY));
}

export async function commissionViews(ctx: Context, standings: Standing[]): Promise<Commission[]> {
  const hasPhotos = standings.some(({ commission }) => commission.photos.length > 0);
  const linkTo = hasPhotos ? await privateLinks(ctx) : String;
  return standings.map(({ commission, shop, step, ordered }) => {
    const readyBy = ordered ? shipBy(ordered.parcel.deliveryFrom) : commission.readyBy;
    return {
      ...{ ...commission, ...stagesOf(commission), step, readyBy, delivery: arrivalFrom(readyBy) },
      artisan: makerOf(shop),
      changesLeft: commission.changes - commission.changesAsked,
      photos: commission.photos.map((file) => linkTo(file)),
      lapsesAt: lapseOf(commission)?.toISOString() ?? null,
      order: ordered && { id: ordered.parcel.orderId, number: ordered.number },
      createdAt: commission.createdAt.toISOString(),
    };
  });
}

/** A quote is between two people. Staff can read it once it is an order. */
export async function findStanding(ctx: Context, user: UserRow, id: string): Promise<Standing> {
  const [standing] = await standingsOf(ctx, eq(commissions.id, id));
  if (!standing) throw notFound('commission');
  const { shopperId, artisanId } = standing.commission;
  const mayRead = [shopperId, artisanId].includes(user.id) || (STAFF.includes(user.role) && standing.ordered);
  if (!mayRead) throw notFound('commission');
  return standing;
}

export const getCommission = async (ctx: Context, user: UserRow, id: string): Promise<Commission> =>
  only(await commissionViews(ctx, [await findStanding(ctx, user, id)]));

export const commissionsOfOrders = async ({ db }: Context, orderIds: string[]): Promise<CommissionRow[]> =>
  orderIds.length === 0 ? [] : db.select().from(commissions).where(inArray(commissions.orderId, orderIds));

export async function changeCommission(
  { db }: Context,
  { id }: CommissionRow,
  changes: Partial<CommissionRow>,
): Promise<void> {
  await db.update(commissions).set(changes).where(eq(commissions.id, id));
}

export const commissionsOf = (userId: string): SQL | undefined =>
  or(eq(commissions.shopperId, userId), eq(commissions.artisanId, userId));

/** The words of a quote may speak of either person. An order keeps its own copy of the title, for the invoice. */
export async function eraseCommissions({ db }: Context, userId: string): Promise<void> {
  await db.delete(commissions).where(commissionsOf(userId));
}
