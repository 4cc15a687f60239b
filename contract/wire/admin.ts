import { Type, type Static } from '@sinclair/typebox';
import { PAYMENT_METHODS } from '../choices';
import { STATUSES } from '../parcelMoves';
import { User } from './account';
import { CartItem } from './cart';
import { Order } from './orders';
import { Count, Day, Moment, Nullable, OneOf, Paise, Text } from './shapes';
import { OwnShop } from './studio';

const Contact = Type.Object({ id: Text, name: Text, email: Text });
const Workshop = Type.Object({ id: Text, name: Text, phone: Text });
export type Workshop = Static<typeof Workshop>;

/** How much waits in each queue. */
export const Queues = Type.Object({
  applications: Count,
  credentials: Count,
  disputes: Count,
  refunds: Count,
  payouts: Count,
  reportedPieces: Count,
  reportedReviews: Count,
  reportedConversations: Count,
  tickets: Count,
  overdueTickets: Count,
  failedLetters: Count,
  failedJobs: Count,
});
export type Queues = Static<typeof Queues>;

export const StuckParcel = Type.Object({
  id: Text,
  orderId: Text,
  number: Text,
  /** `late` should have left, `at_risk` cannot leave in time, `overdue` should have arrived, and `untouched` has waited two days. */
  trouble: OneOf(['late', 'at_risk', 'overdue', 'untouched']),
  artisan: Workshop,
  promisedBy: Day,
  orderedAt: Moment,
});
export type StuckParcel = Static<typeof StuckParcel>;

export const Person = Type.Object({
  ...Type.Pick(User, ['id', 'name', 'email', 'phone', 'role', 'isEmailVerified', 'lastLogin', 'createdAt'])
    .properties,
  /** Why the account is suspended, if it is. */
  suspension: Nullable(Text),
  isErased: Type.Boolean(),
});
export type Person = Static<typeof Person>;

/** A shop and its owner. For `support`, its tax numbers and IFSC are masked too. */
export const Member = Type.Object({ ...OwnShop.properties, owner: Person });
export type Member = Static<typeof Member>;

export const PaymentAttempt = Type.Object({
  /** The gateway's. */
  id: Text,
  orderId: Text,
  number: Text,
  amount: Paise,
  /** `returned` came when the order no longer waited for it. `unsigned` was claimed without the gateway's signature. */
  outcome: OneOf(['paid', 'returned', 'declined', 'unsigned']),
  at: Moment,
});
export type PaymentAttempt = Static<typeof PaymentAttempt>;

export const PersonFile = Type.Object({
  person: Person,
  shop: Nullable(Member),
  cart: Type.Array(CartItem),
  attempts: Type.Array(PaymentAttempt),
});
export type PersonFile = Static<typeof PersonFile>;

export const OrderLead = Type.Object({
  id: Text,
  number: Text,
  status: OneOf(STATUSES),
  paymentMethod: OneOf(PAYMENT_METHODS),
  total: Paise,
  buyer: Contact,
  createdAt: Moment,
});
export type OrderLead = Static<typeof OrderLead>;

export const OrderFile = Type.Object({
  order: Order,
  buyer: Contact,
  workshops: Type.Array(Workshop),
  attempts: Type.Array(PaymentAttempt),
});
export type OrderFile = Static<typeof OrderFile>;

export const Invitation = Type.Object({
  id: Text,
  name: Text,
  status: OneOf(['open', 'accepted', 'expired']),
  acceptedBy: Nullable(Text),
  expiresAt: Moment,
  createdAt: Moment,
});
export type Invitation = Static<typeof Invitation>;

/** What an invitation's link shows to its holder. */
export const Welcome = Type.Pick(Invitation, ['name', 'expiresAt']);
export type Welcome = Static<typeof Welcome>;

export const CategoryRecord = Type.Object({
  /** Its slug. */
  id: Text,
  name: Text,
  description: Text,
  hsn: Text,
  position: Count,
  pieces: Count,
  /** False once any piece was filed under it, even one that has been deleted. */
  mayDelete: Type.Boolean(),
});
export type CategoryRecord = Static<typeof CategoryRecord>;

export const TaxRate = Type.Object({
  id: Text,
  hsnPrefix: Text,
  validFrom: Day,
  rate: Type.Number(),
  threshold: Nullable(Paise),
  rateAbove: Nullable(Type.Number()),
  standing: OneOf(['current', 'coming', 'replaced']),
});
export type TaxRate = Static<typeof TaxRate>;

export const FailedJob = Type.Object({
  id: Text,
  name: Text,
  /** The letter or the order that it is for. */
  about: Text,
  problem: Text,
  tries: Count,
  /** Null once its tries have run out. */
  nextTry: Nullable(Moment),
  createdAt: Moment,
});
export type FailedJob = Static<typeof FailedJob>;

const contacts = { name: Text, email: Text, phone: Text };

export const MarketTerms = Type.Object({
  autoApprove: Type.Boolean(),
  commissionPercent: Type.Number(),
  orderExpiryMinutes: Type.Number(),
  cashCeiling: Paise,
  deliveredAfterDays: Count,
  operator: Nullable(
    Type.Object({ ...contacts, address: Text, officer: Type.Object({ ...contacts, title: Text }) }),
  ),
  registration: Type.Optional(Type.Object({ name: Text, address: Text, state: Text, gstin: Text })),
});
export type MarketTerms = Static<typeof MarketTerms>;

export const AuditEntry = Type.Object({
  id: Text,
  sentence: Text,
  reason: Text,
  /** The page of what it was done to. */
  path: Nullable(Text),
  at: Moment,
});
export type AuditEntry = Static<typeof AuditEntry>;
