import { inArray } from 'drizzle-orm';
import { parcelTotal, sumOf } from '../../../contract/money';
import { orderStatus } from '../../../contract/parcelMoves';
import { leftToRefund, unitsOf, worthOf } from '../../../contract/refunds';
import { STAFF } from '../../../contract/roles';
import type { Order, Parcel, Quote, QuotedParcel, Tax, Totals } from '../../../contract/wire/orders';
import { builtOnce, type Given } from '../../adapters/database/builtOnce';
import { only } from '../../adapters/database/database';
import { together, type Context } from '../../context';
import { notFound } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { makerOf } from '../artisans/shops';
import { claimsOf, claimView } from '../claims/records';
import { openReasons, returnDeadline } from '../claims/rights';
import { commissionsOfOrders } from '../commissions/records';
import { documentsOf } from '../documents/issuing';
import { privateLinks } from '../images/privateLinks';
import { beyondOwn, outsideRefundsOf } from '../refunds/cover';
import { outsideRefundView, refundsOf, refundView } from '../refunds/refunds';
import type { Gst } from '../tax/gst';
import { datesOf } from '../workbench/queue';
import type { PricedOrder, PricedParcel } from './pricing';
import { reasonFor } from './reasons';
import { readOrder, type FullOrder, type FullParcel } from './records';
import { amountDue, isStaged, stagesView } from './stages';
import { parcelHistory } from './tables';

const seesWhole = (user: UserRow, order: FullOrder): boolean =>
  order.buyerId === user.id || STAFF.includes(user.role);

/** An artisan sees their own parcel only. To anyone else the order does not exist. */
export function parcelsSeenBy(user: UserRow, order: FullOrder): FullParcel[] {
  const seen = order.parcels.filter((parcel) => seesWhole(user, order) || parcel.artisanId === user.id);
  if (seen.length === 0) throw notFound('order');
  return seen;
}

const taxOf = ({ rate, taxable, cgst, sgst, igst }: Gst): Tax => ({
  rate: rate / 100,
  taxable,
  cgst,
  sgst,
  igst,
});

const parcelView = (parcel: PricedParcel): QuotedParcel => ({
  artisan: makerOf(parcel.seller),
  shipping: parcel.shipping,
  shippingTax: taxOf(parcel),
  delivery: { from: parcel.deliveryFrom, to: parcel.deliveryTo },
  lines: parcel.lines.map((line) => ({ ...line, tax: taxOf(line) })),
});

function totalsOf(parcels: PricedParcel[]): Totals {
  const lines = parcels.flatMap((parcel) => parcel.lines);
  return {
    subtotal: sumOf(lines, (line) => line.price * line.quantity),
    discount: sumOf(lines, (line) => line.discount),
    shipping: sumOf(parcels, (parcel) => parcel.shipping),
    gst: sumOf([...lines, ...parcels], ({ cgst, sgst, igst }) => cgst + sgst + igst),
    total: sumOf(parcels, parcelTotal),
  };
}

export const quoteView = ({ parcels, ...order }: PricedOrder): Quote => ({
  ...order,
  ...totalsOf(parcels),
  parcels: parcels.map(parcelView),
});

const historyOf = builtOnce((db, parcelIds: Given<string>[]) =>
  db
    .select()
    .from(parcelHistory)
    .where(inArray(parcelHistory.parcelId, parcelIds))
    .orderBy(parcelHistory.sequence),
);

export async function orderViews(ctx: Context, user: UserRow, orders: FullOrder[]): Promise<Order[]> {
  const orderIds = orders.map(({ id }) => id);
  const parcelIds = orders.flatMap((order) => order.parcels.map(({ id }) => id));
  const [history, refunds, madeOutside, allClaims, documents, datesFor] = await together(ctx, (ctx) => [
    historyOf(ctx.db, parcelIds),
    refundsOf(ctx, orderIds),
    outsideRefundsOf(ctx.db, orderIds),
    claimsOf(ctx, orderIds),
    documentsOf(ctx, parcelIds),
    datesOf(ctx, parcelIds),
  ]);
  const outside = beyondOwn(madeOutside, refunds);
  const staged = orders.filter(({ parcels }) => parcels.some(isStaged)).map(({ id }) => id);
  const commissions = await commissionsOfOrders(ctx, staged);
  const hasPhotos = [...allClaims, ...commissions].some(({ photos }) => photos.length > 0);
  const linkTo = hasPhotos ? await privateLinks(ctx) : String;

  function fullView(parcel: FullParcel): Parcel {
    const isIts = ({ parcelId }: { parcelId: string | null }) => parcelId === parcel.id;
    const { id, status, carrier, trackingNumber } = parcel;
    const left = leftToRefund(parcel, refunds);
    const claims = allClaims.filter(isIts);
    const commission = commissions.find(({ orderId }) => orderId === parcel.orderId) ?? null;
    const [photo] = commission?.photos ?? [];
    const lines = parcel.lines.map((line) => (photo ? { ...line, image: linkTo(photo) } : line));
    return {
      ...{ id, status, carrier, trackingNumber, ...parcelView({ ...parcel, lines }) },
      history: history.filter(isIts).map(({ status, by, reason, at }) => ({
        status,
        by,
        reason: reasonFor({ status, by, reason })[user.language],
        at: at.toISOString(),
      })),
      left: { lines: unitsOf(left), shipping: left.shipping, amount: worthOf(parcel.lines, left, left) },
      claims: claims.map((claim) => claimView(claim, parcel, left, linkTo)),
      claimable: openReasons({ parcel, left, claims, now: ctx.clock.now() }),
      returnBy: returnDeadline(parcel)?.toISOString() ?? null,
      ...datesFor(id),
      isRefused: parcel.refusedAt !== null,
      stages: isStaged(parcel) ? { ...stagesView(parcel, left, ctx.clock.now()), commission } : null,
      documents: documents.filter(isIts),
    };
  }

  return orders.map((order) => {
    const parcels = parcelsSeenBy(user, order);
    const isWhole = seesWhole(user, order);
    return {
      ...quoteView({ ...order, parcels }),
      ...{ id: order.id, number: order.number, status: orderStatus(parcels), parcels: parcels.map(fullView) },
      billingAddress: isWhole ? order.billingAddress : null,
      couponCode: parcels.some(({ discountBy }) => discountBy) ? order.couponCode : null,
      refunds: refunds
        .filter(({ orderId, method }) => orderId === order.id && method !== 'unpaid')
        .filter((refund) => isWhole || parcels.some(({ id }) => id === refund.parcelId))
        .map(refundView)
        .concat(outside.filter(({ orderId }) => isWhole && orderId === order.id).map(outsideRefundView)),
      due: amountDue(parcels),
      expiresAt: order.expiresAt?.toISOString() ?? null,
      createdAt: order.createdAt.toISOString(),
    };
  });
}

export const getOrder = async (ctx: Context, user: UserRow, id: string): Promise<Order> =>
  only(await orderViews(ctx, user, [await readOrder(ctx, id)]));
