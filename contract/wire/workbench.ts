import { Type, type Static } from '@sinclair/typebox';
import { STATUSES } from '../parcelMoves';
import { OUTLOOKS } from '../workbench';
import { Count, Day, Nullable, OneOf, Text } from './shapes';

export const Workbench = Type.Object({
  today: Day,
  /** 0 is Sunday. */
  weekdays: Type.Array(Count),
  /** From today on. */
  daysOff: Type.Array(Day),
  /** How many orders are worked on side by side. */
  places: Count,
  /** When work on a new order would begin. */
  nextFree: Day,
  /** From today on, the numbers of the orders that each day is kept for. */
  booked: Type.Array(Type.Object({ day: Day, orders: Type.Array(Text) })),
  /** How many parcels stand so. */
  outlooks: Type.Object({ due: Count, at_risk: Count, missed: Count }),
});
export type Workbench = Static<typeof Workbench>;

/** A parcel that has not left, or an unpaid one for which days are kept. */
export const QueuedParcel = Type.Object({
  id: Text,
  number: Text,
  status: OneOf(STATUSES),
  /** "2 × Blue vase, 1 × Tile" */
  contents: Text,
  /** Its working days after today, and the first of them. */
  daysLeft: Count,
  nextDay: Nullable(Day),
  /** The first day on which it can leave, and the day that was promised. */
  leavesOn: Day,
  shipBy: Day,
  neededBy: Nullable(Day),
  outlook: OneOf(OUTLOOKS),
});
export type QueuedParcel = Static<typeof QueuedParcel>;
