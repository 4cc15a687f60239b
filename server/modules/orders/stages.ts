import { dayInIndia } from '../../../contract/calendar';
import type { OrderStep, Stage } from '../../../contract/commissions';
import { parcelTotal, sumOf } from '../../../contract/money';
import { UNDONE, type Actor } from '../../../contract/parcelMoves';
import { worthOf, type Portion } from '../../../contract/refunds';
import type { Stages } from '../../../contract/wire/orders';
import { shipBy } from '../../../contract/workbench';
import type { FullParcel } from './records';
import type { ParcelRow } from './tables';

// A commissioned piece is one parcel with two lines: its deposit and its balance. Shipping goes with the balance.

export const isStaged = ({ lines }: FullParcel): boolean => lines.some(({ stage }) => stage !== null);

export const lacksBalance = (parcel: FullParcel): boolean => isStaged(parcel) && !parcel.balancePaidAt;

export function stageIn({ lines }: FullParcel, { units, shipping }: Portion, stage: Stage): Portion {
  return {
    units: new Map(lines.map((line) => [line.id, line.stage === stage ? (units.get(line.id) ?? 0) : 0])),
    shipping: stage === 'balance' ? shipping : 0,
  };
}

/** The part of this portion that a confirmed parcel has on the books. */
export const paidIn = (parcel: FullParcel, portion: Portion): Portion =>
  lacksBalance(parcel) ? stageIn(parcel, portion, 'deposit') : portion;

const depositOf = ({ lines }: FullParcel): number =>
  sumOf(lines, ({ stage, total }) => (stage === 'deposit' ? total : 0));

export const firstPayment = (parcel: FullParcel): number =>
  isStaged(parcel) ? depositOf(parcel) : parcelTotal(parcel);

export function stepOf(parcel: ParcelRow): OrderStep {
  const { status } = parcel;
  if (UNDONE.includes(status) || status === 'returned') return 'undone';
  if (status === 'pending_payment') return 'deposit_due';
  if (status === 'confirmed') return 'waiting';
  if (status === 'shipped') return 'shipped';
  if (status !== 'in_making') return 'delivered';
  if (parcel.balancePaidAt) return 'to_ship';
  if (parcel.approvedAt) return 'balance_due';
  return parcel.shownAt ? 'shown' : 'making';
}

/** What the buyer is asked to pay online now. */
export const amountDue = (parcels: FullParcel[]): number =>
  sumOf(parcels, (parcel) => {
    if (parcel.status === 'pending_payment') return firstPayment(parcel);
    return stepOf(parcel) === 'balance_due' ? parcelTotal(parcel) - depositOf(parcel) : 0;
  });

/** The days that the buyer takes to answer and pay do not count against the artisan. Approving forgives a delay. */
function isArtisanLate(parcel: FullParcel, now: Date): boolean {
  if (stepOf(parcel) === 'balance_due') return false;
  const judgedAt = (stepOf(parcel) === 'shown' && parcel.shownAt) || now;
  return dayInIndia(judgedAt) > shipBy(parcel.deliveryFrom);
}

/** The deposit pays for work that has begun, if it is the buyer who gives up, or who never answers. */
export const forfeitsDeposit = (parcel: FullParcel, by: Actor, now: Date): boolean =>
  isStaged(parcel) &&
  parcel.status === 'in_making' &&
  (by === 'buyer' || by === 'system') &&
  !isArtisanLate(parcel, now);

/** What a cancellation takes off the sale, of all that is `left`. */
export const undoneByCancelling = (parcel: FullParcel, left: Portion, by: Actor, now: Date): Portion =>
  forfeitsDeposit(parcel, by, now) ? stageIn(parcel, left, 'balance') : left;

/** What the buyer would be sent back. */
export const refundOnCancelling = (parcel: FullParcel, left: Portion, by: Actor, now: Date): number =>
  parcel.bookedAt
    ? worthOf(parcel.lines, left, paidIn(parcel, undoneByCancelling(parcel, left, by, now)))
    : 0;

export const stagesView = (parcel: FullParcel, left: Portion, now: Date): Omit<Stages, 'commission'> => ({
  step: stepOf(parcel),
  deposit: depositOf(parcel),
  balance: parcelTotal(parcel) - depositOf(parcel),
  isBalancePaid: parcel.balancePaidAt !== null,
  held: refundOnCancelling(parcel, left, 'artisan', now),
  backIfBuyerCancels: refundOnCancelling(parcel, left, 'buyer', now),
});
