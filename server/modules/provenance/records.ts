import { eq, inArray, sql } from 'drizzle-orm';
import { dayInIndia } from '../../../contract/calendar';
import type { Status } from '../../../contract/parcelMoves';
import type { RecordChanges } from '../../../contract/requests/provenance';
import type { PieceRecord } from '../../../contract/wire/provenance';
import { builtOnce, insertBuiltOnce, type Given } from '../../adapters/database/builtOnce';
import { inTransaction, type Context } from '../../context';
import { invalid, notFound } from '../../refusals';
import { lockOrder, type FullParcel } from '../orders/records';
import { orderLines, parcels, type ParcelRow } from '../orders/tables';
import { unrefunded } from '../refunds/refunds';
import { checkMakingPhotos } from './makings';
import { linesOfPieces, snapshotOf } from './snapshot';
import { pieceRecords, type RecordRow } from './tables';

export const isInWorkshop = ({ status }: ParcelRow): boolean => ['confirmed', 'in_making'].includes(status);

const recordsOfLines = builtOnce((db, lineIds: Given<string>[]) =>
  db.select().from(pieceRecords).where(inArray(pieceRecords.lineId, lineIds)),
);
const addRecord = insertBuiltOnce(pieceRecords, (insert) => insert.onConflictDoNothing());

export const recordsOf = ({ db }: Context, ...some: FullParcel[]): Promise<RecordRow[]> =>
  recordsOfLines(
    db,
    some.flatMap(({ lines }) => lines.map(({ id }) => id)),
  );

/** Makes the records that a parcel lacks. */
export async function openRecords(ctx: Context, parcel: FullParcel): Promise<void> {
  const opened = (await recordsOf(ctx, parcel)).map(({ lineId }) => lineId);
  for (const line of linesOfPieces(parcel).filter(({ id }) => !opened.includes(id))) {
    const snapshot = await snapshotOf(ctx, parcel, line);
    await addRecord(ctx.db, snapshot);
  }
}

/** A record opens when its parcel is confirmed, and learns how many pieces there are when it is sent. */
export async function followParcel(ctx: Context, parcel: FullParcel, to: Status): Promise<void> {
  if (to === 'confirmed' || to === 'shipped') await openRecords(ctx, parcel);
  if (to !== 'shipped') return;
  for (const [lineId, sent] of (await unrefunded(ctx, parcel)).units)
    await ctx.db.update(pieceRecords).set({ sent }).where(eq(pieceRecords.lineId, lineId));
}

/** So many of each line have come back. */
export async function countReturned({ db }: Context, units: Map<string, number>): Promise<void> {
  for (const [lineId, count] of units) {
    await db
      .update(pieceRecords)
      .set({ returned: sql`${pieceRecords.returned} + ${count}` })
      .where(eq(pieceRecords.lineId, lineId));
  }
}

export const recordView = (record: RecordRow, { shippedAt }: ParcelRow): PieceRecord => ({
  ...record,
  sentOn: shippedAt && dayInIndia(shippedAt),
  amendedOn: record.amendedAt && dayInIndia(record.amendedAt),
});

/** Locks the order of one of an artisan's lines. */
export async function lockRecord(
  ctx: Context,
  artisanId: string,
  lineId: string,
): Promise<{ parcel: FullParcel; record: RecordRow }> {
  const [found] = await ctx.db
    .select({ id: parcels.id, orderId: parcels.orderId, artisanId: parcels.artisanId })
    .from(orderLines)
    .innerJoin(parcels, eq(parcels.id, orderLines.parcelId))
    .where(eq(orderLines.id, lineId));
  if (found?.artisanId !== artisanId) throw notFound('piece');
  const parcel = (await lockOrder(ctx, found.orderId)).parcels.find(({ id }) => id === found.id);
  if (parcel && isInWorkshop(parcel)) await openRecords(ctx, parcel);
  const record = parcel && (await recordsOf(ctx, parcel)).find((record) => record.lineId === lineId);
  if (!parcel || !record) throw notFound('piece');
  return { parcel, record };
}

export const changeRecord = (
  ctx: Context,
  artisanId: string,
  lineId: string,
  changes: RecordChanges,
): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const { parcel, record } = await lockRecord(ctx, artisanId, lineId);
    const { title, materials, madeOn, story, photos } = changes;
    const now = ctx.clock.now();
    if (madeOn && madeOn > dayInIndia(parcel.shippedAt ?? now)) {
      throw invalid(
        'madeOn',
        parcel.shippedAt
          ? { en: 'That is after the piece was sent', hi: 'यह तारीख चीज़ भेजे जाने के बाद की है' }
          : { en: 'That day has not come yet', hi: 'यह तारीख अभी आई नहीं है' },
      );
    }
    await checkMakingPhotos(ctx, artisanId, photos ?? []);
    const stated = { title, materials, madeOn, story, photos };
    const isChanged = Object.entries(stated).some(
      ([name, value]) =>
        value !== undefined && JSON.stringify(value) !== JSON.stringify(record[name as keyof typeof stated]),
    );
    if (!isChanged) return;
    await ctx.db
      .update(pieceRecords)
      .set({ ...stated, amendedAt: parcel.shippedAt && now })
      .where(eq(pieceRecords.lineId, lineId));
  });
