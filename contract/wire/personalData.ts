import { Type, type Static } from '@sinclair/typebox';
import { Address, Mail, User } from './account';
import { AuditEntry, Invitation, PaymentAttempt } from './admin';
import { CartItem } from './cart';
import { Commission } from './commissions';
import { ExportedConversation } from './conversations';
import { Order } from './orders';
import { OwnProvenance } from './provenance';
import { Report } from './reports';
import { Review } from './reviews';
import { Moment, Nullable, Text } from './shapes';
import { Ticket } from './tickets';

/** All that the market holds about one person, why, and who else has had some of it. */
export const PersonalData = Type.Object({
  exportedAt: Moment,
  heldBy: Text,
  purposes: Type.Array(Text),
  sharedWith: Type.Array(Type.Object({ who: Text, what: Text })),
  account: User,
  addresses: Type.Array(Address),
  cart: Type.Array(CartItem),
  wishlist: Type.Array(Type.Object({ id: Text, title: Text })),
  orders: Type.Array(Order),
  paymentAttempts: Type.Array(PaymentAttempt),
  provenance: OwnProvenance,
  reports: Type.Array(
    Type.Object({
      ...Type.Omit(Report, ['by']).properties,
      productId: Nullable(Text),
      reviewId: Nullable(Text),
    }),
  ),
  invitations: Type.Array(Invitation),
  /** What staff have done to the account, or to what is its own. */
  staffActs: Type.Array(Type.Omit(AuditEntry, ['path'])),
  reviews: Type.Array(Review),
  tickets: Type.Array(Ticket),
  conversations: Type.Array(ExportedConversation),
  commissions: Type.Array(Commission),
  mail: Type.Array(Mail),
  pictures: Type.Array(Text),
  shop: Nullable(Type.Object({}, { additionalProperties: true })),
});
export type PersonalData = Static<typeof PersonalData>;

/** Sentences that say why an account cannot be erased yet. None means that it can. */
export const Obstacles = Type.Object({ obstacles: Type.Array(Text) });
export type Obstacles = Static<typeof Obstacles>;
