import { Type, type Static } from '@sinclair/typebox';
import { DOCUMENT_KINDS, PAYMENT_METHODS } from '../choices';
import { CLAIM_REASONS } from '../claims';
import { ORDER_STEPS, STAGES } from '../commissions';
import { ACTORS, STATUSES } from '../parcelMoves';
import { PostalAddress } from './account';
import { Maker } from './catalog';
import { Claim, Units } from './claims';
import { Count, DateRange, Day, Moment, Nullable, OneOf, Paise, Text } from './shapes';

/** `rate` is a percentage. The other four add up to the amount that was taxed. */
export const Tax = Type.Object({
  rate: Type.Number(),
  taxable: Paise,
  cgst: Paise,
  sgst: Paise,
  igst: Paise,
});
export type Tax = Static<typeof Tax>;

export const Line = Type.Object({
  id: Text,
  /** A commissioned piece has no listing, and is two lines: one for each stage of its payment. */
  stage: Nullable(OneOf(STAGES)),
  productId: Nullable(Text),
  variantId: Nullable(Text),
  title: Text,
  variant: Text,
  image: Nullable(Text),
  note: Text,
  hsn: Text,
  quantity: Count,
  price: Paise,
  discount: Paise,
  total: Paise,
  tax: Tax,
});
export type Line = Static<typeof Line>;

export const QuotedParcel = Type.Object({
  artisan: Maker,
  shipping: Paise,
  shippingTax: Tax,
  delivery: DateRange,
  lines: Type.Array(Line),
});
export type QuotedParcel = Static<typeof QuotedParcel>;

export const Move = Type.Object({ status: OneOf(STATUSES), by: OneOf(ACTORS), reason: Text, at: Moment });
export type Move = Static<typeof Move>;

export const Stages = Type.Object({
  /** Null once its quote has been accepted again, in another order. */
  commission: Nullable(Type.Object({ id: Text, conversationId: Text })),
  step: OneOf(ORDER_STEPS),
  deposit: Paise,
  /** With the shipping. */
  balance: Paise,
  isBalancePaid: Type.Boolean(),
  /** Paid, and not refunded. */
  held: Paise,
  backIfBuyerCancels: Paise,
});
export type Stages = Static<typeof Stages>;

export const Parcel = Type.Object({
  id: Text,
  ...QuotedParcel.properties,
  status: OneOf(STATUSES),
  carrier: Nullable(Text),
  trackingNumber: Nullable(Text),
  history: Type.Array(Move),
  /** The day that the buyer gave at checkout. */
  neededBy: Nullable(Day),
  /** When it is now expected, while it has not left and can no longer keep `delivery`. */
  delayedTo: Nullable(DateRange),
  /** What has been neither refunded nor cancelled, and its price with shipping. For cash, that is what the door collects. */
  left: Type.Object({ lines: Units, shipping: Paise, amount: Paise }),
  claims: Type.Array(Claim),
  /** The reasons for which the buyer can open a claim now. */
  claimable: Type.Array(OneOf(CLAIM_REASONS)),
  returnBy: Nullable(Moment),
  /** A cash parcel that its buyer refused at the door. */
  isRefused: Type.Boolean(),
  /** Null unless it is a commissioned piece. */
  stages: Nullable(Stages),
  documents: Type.Array(Type.Object({ id: Text, kind: OneOf(DOCUMENT_KINDS), number: Text })),
});
export type Parcel = Static<typeof Parcel>;

export const Totals = Type.Object({
  subtotal: Paise,
  discount: Paise,
  shipping: Paise,
  /** The GST that `total` includes. */
  gst: Paise,
  total: Paise,
});
export type Totals = Static<typeof Totals>;

const checkout = {
  paymentMethod: OneOf(PAYMENT_METHODS),
  address: PostalAddress,
  billingAddress: Nullable(PostalAddress),
  /** Null unless it is a gift. */
  giftNote: Nullable(Text),
  couponCode: Nullable(Text),
  ...Totals.properties,
};

export const Quote = Type.Object({ ...checkout, parcels: Type.Array(QuotedParcel) });
export type Quote = Static<typeof Quote>;

export const Refund = Type.Object({
  id: Text,
  /** Null for a payment that came too late and went back whole, and for a refund made at the gateway. */
  parcelId: Nullable(Text),
  amount: Paise,
  /** The part of `amount` that is not for `lines`. */
  shipping: Paise,
  lines: Type.Array(Type.Object({ lineId: Text, quantity: Count, amount: Paise })),
  /** `needs_upi` waits for the buyer's UPI id, and `failed` for an admin. */
  status: OneOf(['needs_upi', 'pending', 'processed', 'failed']),
  method: OneOf(['gateway', 'upi', 'chargeback']),
  /** Masked. */
  upiId: Nullable(Text),
  reference: Nullable(Text),
  createdAt: Moment,
  processedAt: Nullable(Moment),
});
export type Refund = Static<typeof Refund>;

/** Each parcel has a refund of its own. `refund` is the first, with the amount of them all. */
export const RefundMade = Type.Object({ refund: Refund, refunds: Type.Array(Refund) });
export type RefundMade = Static<typeof RefundMade>;

export const Order = Type.Object({
  id: Text,
  number: Text,
  status: OneOf(STATUSES),
  ...checkout,
  parcels: Type.Array(Parcel),
  refunds: Type.Array(Refund),
  /** What the buyer is asked to pay online now: the total, a commission's deposit or balance, or nothing. */
  due: Paise,
  /** When an unpaid order gives its pieces up. */
  expiresAt: Nullable(Moment),
  createdAt: Moment,
});
export type Order = Static<typeof Order>;

export const PaymentMethods = Type.Object({
  items: Type.Array(Type.Object({ id: OneOf(PAYMENT_METHODS), name: Text })),
});
export type PaymentMethods = Static<typeof PaymentMethods>;

export const GatewayOrder = Type.Object({
  gateway: Text,
  gatewayOrderId: Text,
  amount: Paise,
  currency: Text,
  keyId: Text,
});
export type GatewayOrder = Static<typeof GatewayOrder>;

export const SignedPayment = Type.Object({ paymentId: Text, signature: Text });
export type SignedPayment = Static<typeof SignedPayment>;

export const PaymentStatus = Type.Object({
  status: OneOf(['pending', 'paid', 'partially_refunded', 'refunded', 'cancelled']),
  paid: Paise,
  refunded: Paise,
});
export type PaymentStatus = Static<typeof PaymentStatus>;
