import { randomInt } from 'node:crypto';
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { leftToRefund } from '../../../contract/refunds';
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
import { orderLines, parcels } from '../orders/tables';
import { parcelsSeenBy } from '../orders/views';
import { refundsOf } from '../refunds/refunds';
import { isInWorkshop, lockRecord, openRecords, recordsOf, recordView } from './records';
import { claimedCredentials } from './shownCredentials';
import { linesOfPieces } from './snapshot';
import { standingOf, type Tally } from './standing';
import { pieceRecords, pieces, type PieceRow, type RecordRow } from './tables';

const newSerial = (): string =>
  Array.from({ length: SERIAL_LENGTH }, () => SERIAL_ALPHABET[randomInt(SERIAL_ALPHABET.length)]).join('');

type Unit = Pick<PieceRow, 'lineId' | 'unit'>;

/** A serial is drawn when it is first asked for, so that confirming ten thousand beads writes one row. */
async function piecesOf({ db }: Context, units: Unit[]): Promise<PieceRow[]> {
  if (units.length === 0) return [];
  const wanted = sql`json_to_recordset(${JSON.stringify(units)}::text::json) wanted ("lineId" text, unit int)`;
  const read = () =>
    db
      .select()
      .from(pieces)
      .where(sql`(${pieces.lineId}, ${pieces.unit}) in (select * from ${wanted})`)
      .orderBy(pieces.unit);
  const drawn = await read();
  if (drawn.length === units.length) return drawn;
  await db
    .insert(pieces)
    .values(units.map((unit) => ({ ...unit, serial: newSerial() })))
    .onConflictDoNothing({ target: [pieces.lineId, pieces.unit] });
  return read();
}

/** For these records of one order. */
async function talliesOf(
  ctx: Context,
  orderId: string,
  records: RecordRow[],
): Promise<(parcel: FullParcel, record: RecordRow) => Tally> {
  const refunds = records.some(({ sent }) => sent === null) ? await refundsOf(ctx, [orderId]) : [];
  const cameBack = records.filter(({ returned }) => returned > 0).map(({ lineId }) => lineId);
  const isNamed = and(inArray(pieces.lineId, cameBack), eq(pieces.isNamed, true));
  const named = cameBack.length > 0 ? await ctx.db.select().from(pieces).where(isNamed) : [];
  return (parcel, { lineId, sent, returned }) => {
    const units = sent ?? leftToRefund(parcel, refunds).units.get(lineId) ?? 0;
    const isOpen = returned > 0 && returned < units;
    return {
      ...{ status: parcel.status, units, returned },
      unnamed: isOpen ? returned - named.filter((piece) => piece.lineId === lineId).length : 0,
    };
  };
}

const tallyOf = async (ctx: Context, parcel: FullParcel, record: RecordRow): Promise<Tally> =>
  (await talliesOf(ctx, parcel.orderId, [record]))(parcel, record);

/** A parcel gets its records when it is confirmed. One from before there were any gets them here. */
async function recordsOpened(ctx: Context, seen: FullParcel[]): Promise<RecordRow[]> {
  const opened = await recordsOf(ctx, ...seen);
  const lacksOne = (parcel: FullParcel) =>
    linesOfPieces(parcel).some(({ id }) => !opened.some(({ lineId }) => lineId === id));
  const lacking = seen.filter(isInWorkshop).filter(lacksOne);
  for (const parcel of lacking) await openRecords(ctx, parcel);
  return lacking.length > 0 ? recordsOf(ctx, ...seen) : opened;
}

/** Every unit of the parcels that this person may see, in the order of their lines. */
export async function listPieces(
  ctx: Context,
  user: UserRow,
  orderId: string,
  { parcelId, ...paging }: PieceQuery,
): Promise<PiecePage> {
  const seen = parcelsSeenBy(user, await readOrder(ctx, orderId)).filter(
    ({ id }) => !parcelId || id === parcelId,
  );
  const opened = await recordsOpened(ctx, seen);
  const tallyFor = await talliesOf(ctx, orderId, opened);
  const records: (LineRecord & Tally)[] = [];
  const onPage: Unit[] = [];
  let total = 0;
  for (const parcel of seen) {
    for (const { id: lineId, quantity } of parcel.lines) {
      const record = opened.find((record) => record.lineId === lineId);
      if (!record) continue;
      records.push({
        ...recordView(record, parcel),
        ...tallyFor(parcel, record),
        lineId,
        parcelId: parcel.id,
        sent: record.sent ?? 0,
      });
      const before = offsetOf(paging) - total;
      const last = Math.min(before + paging.limit, quantity);
      for (let unit = Math.max(before + 1, 1); unit <= last; unit++) onPage.push({ lineId, unit });
      total += quantity;
    }
  }
  const drawn = await piecesOf(ctx, onPage);
  const items = records.flatMap(({ lineId, ...tally }) =>
    drawn
      .filter((piece) => piece.lineId === lineId)
      .map((piece): Piece => {
        const url = ctx.settings.publicUrl + piecePath(piece.serial);
        return { serial: piece.serial, url, lineId, standing: standingOf(piece, tally) };
      }),
  );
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
