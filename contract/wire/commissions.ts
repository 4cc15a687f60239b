import { Type, type Static } from '@sinclair/typebox';
import { STEPS } from '../commissions';
import { Maker } from './catalog';
import { Count, DateRange, Day, Moment, Nullable, OneOf, Paise, Text } from './shapes';

/** A quote, and the order that it becomes. */
export const Commission = Type.Object({
  id: Text,
  conversationId: Text,
  artisan: Maker,
  step: OneOf(STEPS),
  title: Text,
  description: Text,
  materials: Type.Array(Text),
  price: Paise,
  shipping: Paise,
  depositPercent: Count,
  deposit: Paise,
  /** With the shipping. */
  balance: Paise,
  workDays: Count,
  /** It moves on when a change is asked for, or the balance is paid late. */
  readyBy: Day,
  delivery: DateRange,
  changes: Count,
  changesLeft: Count,
  /** The last day on which the quote can be accepted. */
  validUntil: Day,
  /** Signed links to the photos of the finished piece. */
  photos: Type.Array(Text),
  /** While it waits for the buyer: when it ends, unless the balance is paid. */
  lapsesAt: Nullable(Moment),
  order: Nullable(Type.Object({ id: Text, number: Text })),
  createdAt: Moment,
});
export type Commission = Static<typeof Commission>;

export const Earliest = Type.Object({ readyBy: Day });
export type Earliest = Static<typeof Earliest>;
