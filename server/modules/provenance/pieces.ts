import { randomInt } from 'node:crypto';
import { and, between, eq, sql, type SQL } from 'drizzle-orm';
import type { PieceQuery } from '../../../contract/requests/provenance';
import { piecePath, readSerial, SERIAL_ALPHABET, SERIAL_LENGTH } from '../../../contract/serials';
import type { LineRecord, Piece, PiecePage, Provenance } from '../../../contract/wire/provenance';
import { only } from '../../adapters/database/database';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import { inTransaction, type Context } from '../../context';
import { notFound, Refusal } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { getShop } from '../artisans/shops';
import { maySell } from '../artisans/standing';
import { readOrder, type FullParcel } from '../orders/records';
import { orderLines, orders, parcels } from '../orders/tables';
import { parcelsSeenBy } from '../orders/views';
import { unrefunded } from '../refunds/refunds';
import { isInWorkshop, lockRecord, openRecords, recordsOf, recordView } from './records';
import { claimedCredentials } from './shownCredentials';
import { standingOf, type Tally } from './standing';
import { pieceRecords, pieces, type PieceRow, type RecordRow } from './tables';

const newSerial = (): string =>
  Array.from({ length: SERIAL_LENGTH }, () => SERIAL_ALPHABET[randomInt(SERIAL_ALPHABET.length)]).join('');

/** A serial is drawn when it is first asked for, so that confirming ten thousand beads writes one row. */
async function piecesOf({ db }: Context, lineId: string, first: number, last: number): Promise<PieceRow[]> {
  const read = () =>
    db
      .select()
      .from(pieces)
      .where(and(eq(pieces.lineId, lineId), between(pieces.unit, first, last)))
      .orderBy(pieces.unit);
  const length = last - first + 1;
  const drawn = await read();
  if (drawn.length === length) return drawn;
  await db
    .insert(pieces)
    .values(Array.from({ length }, (_, at) => ({ serial: newSerial(), lineId, unit: first + at })))
    .onConflictDoNothing({ target: [pieces.lineId, pieces.unit] });
  return read();
}

async function tallyOf(
  ctx: Context,
  parcel: FullParcel,
  { lineId, sent, returned }: RecordRow,
): Promise<Tally> {
  const units = sent ?? (await unrefunded(ctx, parcel)).units.get(lineId) ?? 0;
  const isOpen = returned > 0 && returned < units;
  const named = and(eq(pieces.lineId, lineId), eq(pieces.isNamed, true));
  return {
    ...{ status: parcel.status, units, returned },
    unnamed: isOpen ? returned - (await ctx.db.$count(pieces, named)) : 0,
  };
}

/** Every unit of the parcels that this person may see, in the order of their lines. */
export async function listPieces(
  ctx: Context,
  user: UserRow,
  orderId: string,
  { parcelId, ...paging }: PieceQuery,
): Promise<PiecePage> {
  const items: Piece[] = [];
  const records: LineRecord[] = [];
  let total = 0;
  for (const parcel of parcelsSeenBy(user, await readOrder(ctx, orderId))) {
    if (parcelId && parcel.id !== parcelId) continue;
    if (isInWorkshop(parcel)) await openRecords(ctx, parcel);
    const opened = await recordsOf(ctx, parcel);
    for (const { id: lineId, quantity } of parcel.lines) {
      const record = opened.find((record) => record.lineId === lineId);
      if (!record) continue;
      const tally = await tallyOf(ctx, parcel, record);
      records.push({
        ...recordView(record, parcel),
        ...tally,
        lineId,
        parcelId: parcel.id,
        sent: record.sent ?? 0,
      });
      const before = offsetOf(paging) - total;
      const [first, last] = [Math.max(before + 1, 1), Math.min(before + paging.limit, quantity)];
      for (const piece of first <= last ? await piecesOf(ctx, lineId, first, last) : []) {
        const url = ctx.settings.publicUrl + piecePath(piece.serial);
        items.push({ serial: piece.serial, url, lineId, standing: standingOf(piece, tally) });
      }
      total += quantity;
    }
  }
  return { ...pageOf(items, total, paging), records };
}

async function findPiece({ db }: Context, serial: string) {
  const [found] = await db
    .select({ piece: pieces, record: pieceRecords, parcelId: parcels.id, orderId: parcels.orderId })
    .from(pieces)
    .innerJoin(pieceRecords, eq(pieceRecords.lineId, pieces.lineId))
    .innerJoin(orderLines, eq(orderLines.id, pieces.lineId))
    .innerJoin(parcels, eq(parcels.id, orderLines.parcelId))
    .where(eq(pieces.serial, serial));
  if (!found) throw notFound('serial');
  return found;
}

/** Of an order, in a search, where the words can be a serial. */
export function orderOfSerial(typed = ''): SQL | undefined {
  const serial = readSerial(typed);
  if (!serial) return undefined;
  return sql`(select order_id from pieces join order_lines on order_lines.id = line_id
    join parcels on parcels.id = parcel_id where serial = ${serial})`;
}

export async function getProvenance(ctx: Context, serial: string): Promise<Provenance> {
  const { piece, record, parcelId, orderId } = await findPiece(ctx, serial);
  const parcel = only((await readOrder(ctx, orderId)).parcels.filter(({ id }) => id === parcelId));
  const standing = standingOf(piece, await tallyOf(ctx, parcel, record));
  if (standing === 'void') return { serial, standing, record: null, credentials: [], shopIsOpen: false };
  return {
    ...{ serial, standing, record: recordView(record, parcel) },
    credentials: await claimedCredentials(ctx, record.artisanId, record.category),
    shopIsOpen: maySell(await getShop(ctx, record.artisanId)),
  };
}

/** A return counts pieces. Only the artisan, who has their cards in hand, can tell which they were. */
export const nameReturned = (
  ctx: Context,
  artisanId: string,
  serial: string,
  isNamed: boolean,
): Promise<void> =>
  inTransaction(ctx, async (ctx) => {
    const { lineId, artisanId: makerId } = (await findPiece(ctx, serial)).record;
    if (makerId !== artisanId) throw notFound('serial');
    const { parcel, record } = await lockRecord(ctx, artisanId, lineId);
    const { piece } = await findPiece(ctx, serial);
    if (piece.isNamed === isNamed) return;
    if (isNamed && standingOf(piece, await tallyOf(ctx, parcel, record)) !== 'maybe_returned') {
      throw new Refusal(409, 'bad_transition', {
        en: 'No returned piece is waiting to be named. To correct a mistake, take the mark off the other piece first.',
        hi: 'ऐसी कोई लौटी हुई चीज़ नहीं है जिसकी पहचान बाकी हो। गलती सुधारनी हो तो पहले दूसरी चीज़ से निशान हटाएँ।',
      });
    }
    await ctx.db.update(pieces).set({ isNamed }).where(eq(pieces.serial, serial));
  });
