import { Type, type Static } from '@sinclair/typebox';
import { TICKET_STATUSES, TICKET_TOPICS } from '../choices';
import { Moment, Nullable, OneOf, Text } from './shapes';

export const TicketMessage = Type.Object({
  id: Text,
  by: OneOf(['customer', 'staff']),
  text: Text,
  at: Moment,
});
export type TicketMessage = Static<typeof TicketMessage>;

const Deadline = Type.Object({ at: Moment, isOverdue: Type.Boolean() });
export type Deadline = Static<typeof Deadline>;

export const Ticket = Type.Object({
  id: Text,
  number: Text,
  /** `open` waits for the market, and `answered` for the customer. */
  status: OneOf(TICKET_STATUSES),
  topic: OneOf(TICKET_TOPICS),
  subject: Text,
  orderNumber: Text,
  name: Text,
  email: Text,
  /** Null for a guest's. */
  userId: Nullable(Text),
  /** The consumer rules' 48 hours and one month, while each is running. */
  answerBy: Nullable(Deadline),
  settleBy: Nullable(Deadline),
  messages: Type.Array(TicketMessage),
  hasSnapshot: Type.Boolean(),
  createdAt: Moment,
});
export type Ticket = Static<typeof Ticket>;
