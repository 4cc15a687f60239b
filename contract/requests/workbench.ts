import { LIMITS } from '../limits';
import { BENCH_LIMITS } from '../workbench';
import { fields, flag, list, queryNumber, whole, type Input } from './fields';
import { says } from './messages';
import { day } from './shops';

/** Without it, a change that would make an order late is refused, and says which. */
const acceptDelays = flag('Accept delays');

/** It changes the fields that it names. */
export const benchChanges = fields({
  weekdays: list('Working days', 7, whole('Day of the week', 0, 6).required(says.required)).min(
    1,
    says.weekdays,
  ),
  daysOff: list('Days off', BENCH_LIMITS.daysOff, day('Day off').required(says.required)),
  places: whole('Orders at a time', 1, BENCH_LIMITS.places),
  acceptDelays,
});
export type BenchChanges = Input<typeof benchChanges>;

export const daysLeftRequest = fields({
  daysLeft: whole('Working days left', 0, BENCH_LIMITS.workDays).required(says.required),
  acceptDelays,
});
export type DaysLeftRequest = Input<typeof daysLeftRequest>;

export const deliveryQuery = fields({ quantity: queryNumber('Quantity', 1, LIMITS.quantity).default(1) });
