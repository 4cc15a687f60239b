import { financialYear } from '../../contract/calendar';
import type { Account } from '../../contract/accounts';
import { inBatches } from '../../server/adapters/database/batches';
import type { Database } from '../../server/adapters/database/database';
import { testGatewayOrders } from '../../server/adapters/gateway/tables';
import { artisans } from '../../server/modules/artisans/tables';
import { documentNumber, invoiceOf } from '../../server/modules/documents/issuing';
import { documents, documentSeries } from '../../server/modules/documents/tables';
import { artisanYears, ledgerEntries } from '../../server/modules/ledger/tables';
import { gatewayOrders, payments } from '../../server/modules/payments/tables';
import { tdsOnYear } from '../../server/modules/tax/tds';
import { insertAll } from './bulk';
import { idOf } from './chance';
import type { PastOrder, SoldParcel } from './history';

type Entry = typeof ledgerEntries.$inferInsert;
type Year = typeof artisanYears.$inferSelect & { invoices: number };

const posting = (about: Omit<Entry, 'account' | 'amount'>, amounts: Partial<Record<Account, number>>) =>
  (Object.entries(amounts) as [Account, number][])
    .filter(([, amount]) => amount !== 0)
    .map(([account, amount]): Entry => ({ ...about, account, amount }));

async function writePayments(db: Database, orders: PastOrder[]): Promise<void> {
  const paid = orders.map(({ id, number, total, createdAt }) => ({
    ...{ id: `order_test_${id}`, orderId: id, amount: total, gateway: 'mock' },
    ...{ receipt: number, secret: idOf('secret', id), paymentId: `pay_test_${id}`, createdAt },
  }));
  await insertAll(db, testGatewayOrders, paid);
  await insertAll(db, gatewayOrders, paid);
  await insertAll(
    db,
    payments,
    paid.map((row) => ({ ...row, id: idOf(row.id), gatewayPaymentId: row.paymentId, applied: true })),
  );
}

/** The payments, postings, invoices and yearly totals that these orders would have left. */
export async function writeBooks(db: Database, orders: PastOrder[]): Promise<void> {
  const shops = new Map((await db.select().from(artisans)).map((shop) => [shop.id, shop]));
  const years = new Map<string, Year>();

  function book(order: PastOrder, parcel: SoldParcel) {
    const { artisanId, shares } = parcel;
    const [shop, at, year] = [shops.get(artisanId), order.createdAt, financialYear(order.createdAt)];
    if (!shop) throw new Error(`No shop has the id ${artisanId}`);
    const sums = years.get(artisanId + year) ?? {
      ...{ artisanId, year, gross: 0, withheld: 0, paid: 0 },
      ...{ commission: 0, commissionGst: 0, marketCoupons: 0, invoices: 0 },
    };
    years.set(artisanId + year, sums);
    sums.gross += shares.gross;
    sums.paid += shares.total;
    sums.commission += shares.commission;
    sums.commissionGst += shares.commissionGst;
    const tds = tdsOnYear(sums.gross, shop.pan) - sums.withheld;
    sums.withheld += tds;
    const serial = ++sums.invoices;
    return {
      invoice: {
        ...invoiceOf(order, parcel, shop),
        ...{ id: idOf('invoice', parcel.id), year, serial, issuedAt: at },
        number: documentNumber('invoice', year, serial),
      },
      entries: posting(
        {
          postingId: idOf('sale', parcel.id),
          event: 'sale',
          orderId: order.id,
          parcelId: parcel.id,
          artisanId,
          at,
        },
        {
          ...{ buyer_funds: shares.total, artisan_payable: tds - shares.proceeds },
          ...{ commission: -shares.commission, commission_gst: -shares.commissionGst },
          ...{ tcs: -shares.tcs, tds: -tds },
        },
      ),
    };
  }

  for (const some of inBatches(orders, 1000)) {
    await writePayments(db, some);
    const sales = some.flatMap((order) => order.parcels.map((parcel) => book(order, parcel)));
    const received = some.flatMap(({ id: orderId, total, createdAt: at }) =>
      posting(
        {
          postingId: idOf('payment', orderId),
          event: 'payment',
          orderId,
          parcelId: null,
          artisanId: null,
          at,
        },
        { gateway: total, buyer_funds: -total },
      ),
    );
    const entries = [...received, ...sales.flatMap((sale) => sale.entries)];
    // A posting must balance within one statement.
    await insertAll(db, ledgerEntries, entries, entries.length);
    await insertAll(
      db,
      documents,
      sales.map((sale) => sale.invoice),
    );
  }
  await insertAll(db, artisanYears, [...years.values()]);
  await insertAll(
    db,
    documentSeries,
    [...years.values()].map(({ artisanId, year, invoices }) => ({
      ...{ issuer: artisanId, kind: 'invoice' as const, year, last: invoices },
    })),
  );
}
