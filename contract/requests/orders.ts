import { PAYMENT_METHODS, WORK } from '../choices';
import { LIMITS } from '../limits';
import { STATUSES } from '../parcelMoves';
import {
  choice,
  fields,
  flag,
  id,
  ifText,
  list,
  paging,
  requiredText,
  text,
  whole,
  type Input,
} from './fields';
import { says } from './messages';
import { day } from './shops';

/** Some pieces of an order. */
export const unitList = list(
  'Lines',
  1000,
  fields({
    lineId: id('Line'),
    quantity: whole('Quantity', 1, Number.MAX_SAFE_INTEGER).required(says.required),
  }),
);

export const quoteRequest = fields({
  addressId: id('Address'),
  paymentMethod: choice('Payment method', PAYMENT_METHODS).required(says.required),
  couponCode: text('Coupon', 60).nullable(),
  /** For the invoice, where it is not the delivery address. */
  billingAddressId: text('Billing address', 100).nullable(),
  /** Marks the order as a gift. It may be empty. */
  giftNote: text('Gift note', LIMITS.giftNote).nullable(),
});
export type QuoteRequest = Input<typeof quoteRequest>;

export const orderRequest = quoteRequest.shape({
  expectedTotal: whole('Expected total', 0, Number.MAX_SAFE_INTEGER),
  /** The quote's lines. Another tab may have swapped one for a piece of the same price. */
  expectedLines: list(
    'Expected lines',
    1000,
    fields({
      id: id('Line'),
      quantity: whole('Quantity', 1, Number.MAX_SAFE_INTEGER).required(says.required),
    }),
  ),
  /** The last day of each parcel's range, as the quote gave it. Another buyer may have taken those days since. */
  expectedDelivery: list(
    'Expected dates',
    LIMITS.cartLines,
    fields({ artisanId: id('Artisan'), to: day('Last day').required(says.required) }),
  ),
  neededBy: day('Needed by').nullable(),
});
export type OrderRequest = Input<typeof orderRequest>;

export const orderHeaders = fields({ 'idempotency-key': text('Idempotency-Key', 255) });

export const orderQuery = fields({
  ...paging,
  status: list('Status', STATUSES.length, choice('Status', STATUSES).required(says.required)).transform(
    (_parsed: unknown, sent: unknown) => (typeof sent === 'string' ? sent.split(',') : sent),
  ),
});
export type OrderQuery = Input<typeof orderQuery>;

export const salesQuery = orderQuery.shape({ q: text('Search', 200), work: choice('Work', WORK) });
export type SalesQuery = Input<typeof salesQuery>;

export const carrier = text('Carrier', 60);
export const trackingNumber = text('Tracking number', 60).transform(
  ifText((typed) => typed.replace(/\s/g, '')),
);

export const cancelRequest = fields({
  parcelId: text('Parcel', 100),
  reason: text('Reason', 500),
  /** Cancels only these pieces, of one parcel. */
  lines: unitList.min(1, says.required),
  /** For an unpaid order: its lines go back to the buyer's cart, as they do when it expires. */
  returnToCart: flag('Return to cart'),
  /** For whole parcels: what the page said would be refunded. */
  expectedRefund: whole('Expected refund', 0, Number.MAX_SAFE_INTEGER),
});
export type CancelRequest = Input<typeof cancelRequest>;

/** A parcel that is shipped without a carrier is delivered by hand. */
export const moveRequest = cancelRequest.shape({
  status: choice('Status', STATUSES).required(says.required),
  carrier,
  trackingNumber,
  /** With `returned_to_sender`: the buyer would not take it, or would not pay. */
  refused: flag('Refused at the door'),
});
export type MoveRequest = Input<typeof moveRequest>;

export const paymentRequest = fields({ orderId: id('Order') });

export const paymentReturnQuery = fields({ order: id('Order') });

export const mockPayRequest = fields({
  gatewayOrderId: id('Gateway order'),
  outcome: choice('Outcome', ['success', 'failure']).required(says.required),
});
export type MockPayRequest = Input<typeof mockPayRequest>;

export const verifyRequest = fields({
  orderId: id('Order'),
  gatewayOrderId: id('Gateway order'),
  paymentId: id('Payment'),
  signature: requiredText('Signature', 200),
});
export type VerifyRequest = Input<typeof verifyRequest>;

export const refundSchema = fields({ reason: requiredText('Reason', 500) });

export const refundRequest = refundSchema.shape({
  orderId: id('Order'),
  lines: unitList.required(says.required),
  /** For shipping alone, in an order with several parcels. */
  parcelId: text('Parcel', 100),
  /** Also gives back the shipping of the parcels that those lines are in. */
  shipping: flag('Shipping'),
});
export type RefundRequest = Input<typeof refundRequest>;
