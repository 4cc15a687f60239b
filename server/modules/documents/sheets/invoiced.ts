import { and, eq, type SQL } from 'drizzle-orm';
import { dayInIndia } from '../../../../contract/calendar';
import type { Context } from '../../../context';
import { isIn } from '../months';
import { placeOfSupply } from '../states';
import { documents, type DocumentRecord, type DocumentRow } from '../tables';
import { summary } from './sheet';

interface Item {
  document: DocumentRecord;
  row: DocumentRow;
  /** A credit note counts against the rest. */
  sign: number;
}

async function itemsOf({ db }: Context, which?: SQL): Promise<Item[]> {
  return (await db.select().from(documents).where(which)).flatMap((document) =>
    document.content.rows.map((row) => ({ document, row, sign: document.kind === 'credit_note' ? -1 : 1 })),
  );
}

const net =
  (part: Exclude<keyof DocumentRow, 'title' | 'hsn' | 'isBalance'>) =>
  ({ row, sign }: Item): number =>
    sign * (row[part] ?? 0);

const place = ({ document }: Item): string => placeOfSupply(document.content.shipTo.state);

const amounts = {
  'Taxable value': net('taxable'),
  CGST: net('cgst'),
  'SGST or UTGST': net('sgst'),
  IGST: net('igst'),
  Amount: net('total'),
};

/** What an artisan's invoices and receipts of a month say, less their credit notes of that month. */
export const salesSheet = async (ctx: Context, artisanId: string, month: string): Promise<string> =>
  summary(await itemsOf(ctx, and(eq(documents.issuer, artisanId), isIn(documents.issuedAt, month))), {
    by: {
      'Place of supply': place,
      HSN: ({ row }) => row.hsn,
      'GST rate': ({ row }) => row.rate / 100,
      'Sold under GSTIN': ({ document }) => document.content.from.gstin,
    },
    counts: { Pieces: net('quantity') },
    amounts,
  });

export const commissionSheet = async (ctx: Context, month: string): Promise<string> =>
  summary(await itemsOf(ctx, eq(documents.month, month)), {
    by: {
      Number: ({ document }) => document.number,
      Date: ({ document }) => dayInIndia(document.issuedAt),
      Artisan: ({ document }) => document.content.billTo.name,
      GSTIN: ({ document }) => document.content.billTo.gstin,
      'Place of supply': place,
      SAC: ({ row }) => row.hsn,
    },
    amounts,
  });
