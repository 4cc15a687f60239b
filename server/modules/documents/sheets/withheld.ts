import { and, eq, isNotNull, isNull, sql, sum } from 'drizzle-orm';
import type { Context } from '../../../context';
import { artisans } from '../../artisans/tables';
import { ledgerEntries as entries } from '../../ledger/tables';
import { orders, parcels } from '../../orders/tables';
import { isIn } from '../months';
import { placeOfSupply } from '../states';
import { documents } from '../tables';
import { summary } from './sheet';

const supply = {
  artisanId: artisans.id,
  name: artisans.name,
  pan: sql<string | null>`coalesce(${documents.content} ->> 'pan', ${artisans.pan})`,
  gstin: sql<string | null>`${parcels.seller} ->> 'gstin'`,
  from: sql<string>`${parcels.seller} ->> 'state'`,
  to: sql<string>`${orders.address} ->> 'state'`,
  paymentMethod: orders.paymentMethod,
};

/** Sales and returns without GST, in the month when the ledger took them in: for cash on delivery, for a balance when paid. */
async function supplies({ db }: Context, month: string) {
  const soldAt = sql`case when line -> 'isBalance' is null then ${parcels.bookedAt} else ${parcels.balancePaidAt} end`;
  const bookedAt = sql`case when ${documents.refundId} is null then ${soldAt}
    else greatest(${soldAt}, ${documents.issuedAt}) end`;
  const taxable = sql`(line ->> 'taxable')::bigint`;
  const enrolment = sql<string | null>`${documents.content} -> 'from' ->> 'enrolment'`;
  const rows = await db
    .select({
      ...{ ...supply, enrolment },
      sold: sql`coalesce(sum(${taxable}) filter (where ${documents.refundId} is null), 0)`.mapWith(Number),
      returned: sql`coalesce(sum(${taxable}) filter (where ${documents.refundId} is not null), 0)`.mapWith(
        Number,
      ),
    })
    .from(documents)
    .crossJoin(sql`jsonb_array_elements(${documents.content} -> 'rows') line`)
    .innerJoin(parcels, eq(parcels.id, documents.parcelId))
    .innerJoin(orders, eq(orders.id, parcels.orderId))
    .innerJoin(artisans, eq(artisans.id, parcels.artisanId))
    .where(and(isNotNull(soldAt), isIn(bookedAt, month)))
    .groupBy(...Object.values(supply), enrolment);
  return rows.map((row) => ({ ...row, tax: 0 }));
}

type Fact = Awaited<ReturnType<typeof supplies>>[number];

/** From the ledger, less what it gave back. Paying the tax over is about no parcel, and so is left out. */
async function withheld({ db }: Context, account: 'tcs' | 'tds', month: string): Promise<Fact[]> {
  const rows = await db
    .select({ ...supply, debit: sum(entries.amount).mapWith(Number) })
    .from(entries)
    .innerJoin(parcels, eq(parcels.id, entries.parcelId))
    .innerJoin(documents, and(eq(documents.parcelId, parcels.id), isNull(documents.refundId)))
    .innerJoin(orders, eq(orders.id, parcels.orderId))
    .innerJoin(artisans, eq(artisans.id, parcels.artisanId))
    .where(and(eq(entries.account, account), isIn(entries.at, month)))
    .groupBy(...Object.values(supply));
  return rows.map(({ debit, ...row }) => ({ ...row, enrolment: null, sold: 0, returned: 0, tax: -debit }));
}

const artisan = { Artisan: ({ name }: Fact) => name, 'Artisan id': ({ artisanId }: Fact) => artisanId };
const sales = {
  Sales: ({ sold }: Fact) => sold,
  Returns: ({ returned }: Fact) => returned,
  'Net sales': ({ sold, returned }: Fact) => sold - returned,
};
const half = ({ from, to, tax }: Fact): number => (from === to ? tax / 2 : 0);

export async function tcsSheet(ctx: Context, month: string): Promise<string> {
  const liable = (await supplies(ctx, month)).filter(
    ({ gstin, paymentMethod }) => gstin && paymentMethod === 'online',
  );
  return summary([...liable, ...(await withheld(ctx, 'tcs', month))], {
    by: { ...artisan, GSTIN: ({ gstin }) => gstin, 'Place of supply': ({ to }) => placeOfSupply(to) },
    amounts: {
      ...sales,
      CGST: half,
      'SGST or UTGST': half,
      IGST: (fact) => fact.tax - 2 * half(fact),
      TCS: ({ tax }) => tax,
    },
  });
}

export const tdsSheet = async (ctx: Context, month: string): Promise<string> =>
  summary([...(await supplies(ctx, month)), ...(await withheld(ctx, 'tds', month))], {
    // A GSTIN holds its owner's PAN.
    by: { ...artisan, PAN: ({ pan, gstin }) => pan ?? gstin?.slice(2, 12) },
    amounts: { ...sales, TDS: ({ tax }) => tax },
  });

export const unregisteredSheet = async (ctx: Context, month: string): Promise<string> =>
  summary(
    (await supplies(ctx, month)).filter(({ gstin }) => !gstin),
    {
      by: {
        ...artisan,
        'Enrolment number': ({ enrolment }) => enrolment,
        PAN: ({ pan }) => pan,
        'Place of supply': ({ to }) => placeOfSupply(to),
      },
      amounts: sales,
    },
  );
