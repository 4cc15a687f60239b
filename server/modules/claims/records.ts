import { and, desc, eq, inArray, isNull, sql } from 'drizzle-orm';
import { isOpen } from '../../../contract/claims';
import { worthOf, type Portion } from '../../../contract/refunds';
import type { ClaimQuery } from '../../../contract/requests/money';
import type { Claim, ClaimLead } from '../../../contract/wire/claims';
import type { Page } from '../../../contract/wire/shapes';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import type { FullParcel } from '../orders/records';
import { orders, parcels } from '../orders/tables';
import { portionClaimed } from './rights';
import { claims, type ClaimRow } from './tables';

const claimsOn = builtOnce((db, orderIds: Given<string>[]) =>
  db.select().from(claims).where(inArray(claims.orderId, orderIds)).orderBy(claims.sequence),
);

export const claimsOf = ({ db }: Context, orderIds: string[]): Promise<ClaimRow[]> => claimsOn(db, orderIds);

export const claimView = (
  claim: ClaimRow,
  parcel: FullParcel,
  left: Portion,
  linkTo: (file: string) => string,
): Claim => ({
  ...claim,
  photos: claim.photos.map(linkTo),
  worth: isOpen(claim) ? worthOf(parcel.lines, left, portionClaimed(claim, left)) : 0,
  dueAt: claim.dueAt?.toISOString() ?? null,
});

/** The open ones, those that wait for an admin first. */
export async function listClaims({ db }: Context, query: ClaimQuery): Promise<Page<ClaimLead>> {
  const isDisputed = eq(claims.status, 'disputed');
  const which = and(isNull(claims.closedAt), query.disputed ? isDisputed : undefined);
  const rows = await db
    .select({ claim: claims, number: orders.number, seller: parcels.seller })
    .from(claims)
    .innerJoin(orders, eq(orders.id, claims.orderId))
    .innerJoin(parcels, eq(parcels.id, claims.parcelId))
    .where(which)
    .orderBy(desc(isDisputed), claims.sequence)
    .limit(query.limit)
    .offset(offsetOf(query));
  const items = rows.map(({ claim, number, seller }) => ({
    ...claim,
    number,
    shop: seller.name,
    createdAt: claim.createdAt.toISOString(),
  }));
  return pageOf(items, await db.$count(claims, which), query);
}

export async function eraseClaims({ db }: Context, orderIds: string[]): Promise<void> {
  const history = sql`(select jsonb_agg(step || '{"note": ""}') from jsonb_array_elements(${claims.history}) step)`;
  await db.update(claims).set({ photos: [], upiId: null, history }).where(inArray(claims.orderId, orderIds));
}
