import { DAY, dayInIndia } from '../../contract/calendar';
import { parcelTotal, sumOf } from '../../contract/money';
import { orderStatus, type Actor, type Status } from '../../contract/parcelMoves';
import { makerOf } from '../../server/modules/artisans/shops';
import type { FullParcel } from '../../server/modules/orders/records';
import type { OrderRow, parcelHistory } from '../../server/modules/orders/tables';
import type { reviews } from '../../server/modules/reviews/tables';
import { rateFor } from '../../server/modules/tax/rates';
import { splitSale, type Shares } from '../../server/modules/tax/splitSale';
import type { GstRule } from '../../server/modules/tax/tables';
import type { Piece } from './catalogue';
import { chance, idOf } from './chance';
import type { Shopper } from './people';
import { VERDICTS } from './words';

export const TRADING_DAYS = 180;

export interface Terms {
  today: Date;
  rules: GstRule[];
  commissionRate: number;
  hsnOf(piece: Piece): string;
}

export type SoldParcel = FullParcel & { shares: Shares; history: (typeof parcelHistory.$inferInsert)[] };
export type PastOrder = OrderRow & { parcels: SoldParcel[] };

export interface History {
  orders: PastOrder[];
  reviews: (typeof reviews.$inferInsert)[];
}

/** Half a year of orders, all paid online, of which the latest are still on their way. */
export function historyOf(count: number, shoppers: Shopper[], pieces: Piece[], terms: Terms): History {
  const random = chance('history');
  const { today, commissionRate } = terms;
  const stocked = pieces.filter(({ leadDays }) => !leadDays);
  const written = new Map<string, History['reviews'][number]>();

  function parcelOf(orderId: string, { person, address }: Shopper, piece: Piece, placedAt: Date): SoldParcel {
    const { shop } = piece.maker;
    const id = idOf('parcel', orderId, shop.id);
    const after = (days: number) => new Date(placedAt.getTime() + days * DAY);
    const past = (days: number) => (after(days) < today ? after(days) : null);
    const [shippedAt, deliveredAt, reviewedAt] = [past(2), past(6), past(8)];
    const { id: variantId, options, price } = random.pick(piece.variants);
    const [hsn, quantity] = [terms.hsnOf(piece), random.happens(0.1) ? 2 : 1];
    const line = {
      ...{ id: idOf('line', id), sequence: 0, parcelId: id, stage: null, productId: piece.id, variantId },
      ...{ stockId: variantId, title: piece.title, image: piece.images[0] ?? null, note: '', hsn },
      variant: options.map((value) => `Size: ${value}`).join(),
      ...{ quantity, restocked: 0, price, discount: 0, total: price * quantity },
      rate: rateFor(terms.rules, { hsn, gstRate: null }, price),
    };
    const split = splitSale({
      ...{ lines: [line], shipping: shop.shippingFee, commissionRate },
      ...{ sameState: shop.state === address.state, sellerHasGstin: true, marketCollects: true },
    });
    const steps: [Status, Actor, string | null, Date | null][] = [
      ['pending_payment', 'buyer', person.id, placedAt],
      ['confirmed', 'system', null, placedAt],
      ['shipped', 'artisan', shop.id, shippedAt],
      ['delivered', 'artisan', shop.id, deliveredAt],
    ];
    if (reviewedAt && random.happens(0.5)) {
      const [rating, comment] = random.popular(VERDICTS);
      const review = { id: idOf('review', piece.id, person.id), productId: piece.id, authorId: person.id };
      written.set(review.id, { ...review, artisanId: shop.id, rating, comment, createdAt: reviewedAt });
    }
    return {
      ...{ id, sequence: 0, orderId, artisanId: shop.id, seller: { ...makerOf(shop), gstin: shop.gstin } },
      status: deliveredAt ? 'delivered' : shippedAt ? 'shipped' : 'confirmed',
      ...{
        commissionRate,
        takesReturns: true,
        discountBy: null,
        shipping: shop.shippingFee,
        cost: line.total + shop.shippingFee,
        ...split.shipping,
      },
      ...{ deliveryFrom: dayInIndia(after(6)), deliveryTo: dayInIndia(after(10)) },
      carrier: shippedAt && 'India Post',
      trackingNumber: shippedAt && `EB${random.whole(1e8, 1e9 - 1)}IN`,
      ...{ confirmedAt: placedAt, bookedAt: placedAt, shippedAt, deliveredAt },
      deliveredBy: deliveredAt && 'artisan',
      ...{ warnedAt: null, refusedAt: null, shownAt: null, approvedAt: null },
      ...{ balancePaidAt: null, forfeitedAt: null, lines: split.lines, shares: split },
      history: steps.flatMap(([status, by, userId, at]) =>
        at ? { parcelId: id, status, by, userId, at } : [],
      ),
    };
  }

  const orders = Array.from({ length: count }, (_, at): PastOrder => {
    const [id, buyer] = [idOf('order', at), random.popular(shoppers)];
    const createdAt = new Date(today.getTime() - (1 - at / count) * TRADING_DAYS * DAY);
    const [one, another] = [random.popular(stocked), random.popular(stocked)];
    const basket = random.happens(0.25) && one.maker !== another.maker ? [one, another] : [one];
    const parcels = basket.map((piece) => parcelOf(id, buyer, piece, createdAt));
    return {
      ...{ id, sequence: 0, number: `KG-${100_001 + at}`, buyerId: buyer.person.id, address: buyer.address },
      ...{ status: orderStatus(parcels), paymentMethod: 'online', total: sumOf(parcels, parcelTotal) },
      ...{ billingAddress: null, giftNote: null, couponId: null, couponCode: null },
      ...{ idempotencyKey: null, expiresAt: null, createdAt, parcels },
    };
  });
  return { orders, reviews: [...written.values()] };
}
