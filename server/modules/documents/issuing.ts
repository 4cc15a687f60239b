import { and, eq, inArray, isNull, sql } from 'drizzle-orm';
import { financialYear } from '../../../contract/calendar';
import type { DocumentKind } from '../../../contract/choices';
import type { PostalAddress } from '../../../contract/wire/account';
import { builtOnce, insertBuiltOnce, type Given } from '../../adapters/database/builtOnce';
import { columnsOf } from '../../adapters/database/columns';
import { only } from '../../adapters/database/database';
import type { Context } from '../../context';
import { getShop } from '../artisans/shops';
import type { ArtisanRow } from '../artisans/tables';
import type { FullParcel } from '../orders/records';
import type { LineRow, OrderRow } from '../orders/tables';
import type { Gst } from '../tax/gst';
import type { Split } from '../tax/splitSale';
import { documents, documentSeries, type DocumentRecord, type DocumentRow, type Party } from './tables';

const PREFIXES: Record<DocumentKind, string> = {
  invoice: 'INV',
  receipt: 'RC',
  credit_note: 'CN',
  commission: 'CM',
};

type Unnumbered = Omit<typeof documents.$inferInsert, 'year' | 'serial' | 'number' | 'issuedAt'>;

/** `INV/26-27/000001` is the 16 characters that the law allows. */
export const documentNumber = (kind: DocumentKind, year: number, serial: number): string =>
  `${PREFIXES[kind]}/${year % 100}-${(year + 1) % 100}/${String(serial).padStart(6, '0')}`;

const nextInSeries = insertBuiltOnce(documentSeries, (insert) =>
  insert
    .onConflictDoUpdate({
      target: [documentSeries.issuer, documentSeries.kind, documentSeries.year],
      set: { last: sql`${documentSeries.last} + 1` },
    })
    .returning({ serial: documentSeries.last }),
);
const addDocument = insertBuiltOnce(documents);

/** Gives it the next number of its series. Call it inside a transaction. */
export async function issue({ db, clock }: Context, document: Unnumbered): Promise<void> {
  const { issuer, kind } = document;
  const issuedAt = clock.now();
  const year = financialYear(issuedAt);
  const { serial } = only(await nextInSeries(db, { issuer, kind, year, last: 1 }));
  const number = documentNumber(kind, year, serial);
  await addDocument(db, { ...document, year, serial, number, issuedAt });
}

const partyAt = ({ name, line1, line2, city, state, pincode }: PostalAddress): Party => ({
  name,
  address: [line1, line2, `${city} ${pincode}`].filter(Boolean).join(', '),
  state,
});

export const sellerAt = (
  { name, town, state, gstin }: Pick<ArtisanRow, 'name' | 'town' | 'state' | 'gstin'>,
  { address, pincode, enrolment }: ArtisanRow,
): Party => ({
  name,
  address: [address, `${town} ${pincode}`.trim()].filter(Boolean).join(', '),
  state,
  gstin,
  enrolment: gstin ? null : enrolment,
});

/** A piece is listed even if a coupon made it free. Free shipping is not. */
const saysSomething = ({ quantity, total }: DocumentRow): boolean => total > 0 || Boolean(quantity);

function rowsOf(lines: LineRow[], { rate, taxable, cgst, sgst, igst }: Gst): DocumentRow[] {
  const total = taxable + cgst + sgst + igst;
  const goods = lines.map(
    ({
      title,
      variant,
      stage,
      hsn,
      quantity,
      price,
      discount,
      total,
      rate,
      taxable,
      cgst,
      sgst,
      igst,
    }): DocumentRow => ({
      ...{ title: variant ? `${title} (${variant})` : title, hsn, price, discount, total },
      // The two lines of a commission are one piece.
      quantity: stage === 'deposit' ? null : quantity,
      ...(stage === 'balance' && { isBalance: true }),
      ...{ rate, taxable, cgst, sgst, igst },
    }),
  );
  // Shipping is taxed as part of the goods whose rate it takes.
  const hsn = lines.find((line) => line.rate === rate)?.hsn ?? '';
  return [
    ...goods,
    {
      ...(lines.some(({ stage }) => stage) && { isBalance: true }),
      title: 'Shipping',
      hsn,
      quantity: null,
      price: total,
      discount: 0,
      total,
      rate,
      taxable,
      cgst,
      sgst,
      igst,
    },
  ];
}

/** A tax invoice or, from a seller without a GSTIN, a plain receipt. */
export function invoiceOf(order: OrderRow, parcel: FullParcel, shop: ArtisanRow): Unnumbered {
  const { artisanId, seller } = parcel;
  return {
    ...{ issuer: artisanId, artisanId, parcelId: parcel.id, kind: seller.gstin ? 'invoice' : 'receipt' },
    content: {
      from: sellerAt(seller, shop),
      pan: shop.pan,
      billTo: partyAt(order.billingAddress ?? order.address),
      shipTo: partyAt(order.address),
      order: { number: order.number, paymentMethod: order.paymentMethod },
      rows: rowsOf(parcel.lines, parcel).filter(saysSomething),
    },
  };
}

export const issueInvoice = async (ctx: Context, order: OrderRow, parcel: FullParcel): Promise<void> =>
  issue(ctx, invoiceOf(order, parcel, await getShop(ctx, parcel.artisanId)));

/** For the sale as it stood, less the sale that remains. All of a parcel's notes therefore add up to its invoice. */
export async function issueCreditNote(
  ctx: Context,
  parcel: FullParcel,
  refundId: string,
  before: Split<LineRow>,
  after: Split<LineRow>,
): Promise<void> {
  const invoice = only(
    await ctx.db
      .select()
      .from(documents)
      .where(and(eq(documents.parcelId, parcel.id), isNull(documents.refundId))),
  );
  const remaining = rowsOf(after.lines, after.shipping);
  const rows = rowsOf(before.lines, before.shipping).map((row, at) => {
    const less = (part: Exclude<keyof DocumentRow, 'title' | 'hsn' | 'isBalance'>) =>
      (row[part] ?? 0) - (remaining[at]?.[part] ?? 0);
    return {
      ...row,
      ...{
        quantity: row.quantity === null ? null : less('quantity'),
        discount: less('discount'),
        total: less('total'),
      },
      ...{ taxable: less('taxable'), cgst: less('cgst'), sgst: less('sgst'), igst: less('igst') },
    };
  });
  await issue(ctx, {
    ...{
      issuer: parcel.artisanId,
      artisanId: parcel.artisanId,
      parcelId: parcel.id,
      refundId,
      kind: 'credit_note',
    },
    content: {
      ...invoice.content,
      against: [{ number: invoice.number, issuedAt: invoice.issuedAt.toISOString() }],
      rows: rows.filter(saysSomething),
    },
  });
}

const issuedFor = builtOnce((db, parcelIds: Given<string>[]) =>
  db
    .select(columnsOf(documents, ['id', 'kind', 'number', 'parcelId']))
    .from(documents)
    .where(inArray(documents.parcelId, parcelIds))
    .orderBy(documents.sequence),
);

export const documentsOf = (
  { db }: Context,
  parcelIds: string[],
): Promise<Pick<DocumentRecord, 'id' | 'kind' | 'number' | 'parcelId'>[]> => issuedFor(db, parcelIds);
