import { eq } from 'drizzle-orm';
import type { OwnProvenance } from '../../../contract/wire/provenance';
import type { Context } from '../../context';
import type { UserRow } from '../accounts/tables';
import { orderLines, orders, parcels } from '../orders/tables';
import { ownCredentials } from './credentials';
import { recordView } from './records';
import { credentials, makings, pieceRecords, pieces } from './tables';

const itsParcel = eq(parcels.id, orderLines.parcelId);

/** The serials of what a person bought, and all that they have stated as a maker. */
export async function provenanceOf(ctx: Context, user: UserRow): Promise<OwnProvenance> {
  const { db } = ctx;
  const made = await db
    .select({ record: pieceRecords, parcel: parcels })
    .from(pieceRecords)
    .innerJoin(orderLines, eq(orderLines.id, pieceRecords.lineId))
    .innerJoin(parcels, itsParcel)
    .where(eq(pieceRecords.artisanId, user.id))
    .orderBy(orderLines.sequence);
  return {
    serials: await db
      .select({ serial: pieces.serial, lineId: pieces.lineId })
      .from(pieces)
      .innerJoin(orderLines, eq(orderLines.id, pieces.lineId))
      .innerJoin(parcels, itsParcel)
      .innerJoin(orders, eq(orders.id, parcels.orderId))
      .where(eq(orders.buyerId, user.id))
      .orderBy(orderLines.sequence, pieces.unit),
    records: made.map(({ record, parcel }) => recordView(record, parcel)),
    makings: await db.select().from(makings).where(eq(makings.artisanId, user.id)),
    credentials: (await ownCredentials(ctx, user)).items,
  };
}

/** The cards in people's homes go on working, with the piece and the shop as the invoice names them. */
export async function eraseProvenance({ db }: Context, artisanId: string): Promise<void> {
  const nothing = { story: '', photos: [] };
  await db.delete(credentials).where(eq(credentials.artisanId, artisanId));
  await db.delete(makings).where(eq(makings.artisanId, artisanId));
  await db
    .update(pieceRecords)
    .set({ ...nothing, usualMaking: nothing, ownerName: '' })
    .where(eq(pieceRecords.artisanId, artisanId));
}
