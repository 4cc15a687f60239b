import { daysAfter } from './calendar';
import type { DateRange } from './wire/shapes';

export const DAYS_ON_THE_ROAD = { least: 3, most: 7 };

/** When a parcel that leaves on this day arrives. */
export const arrivalFrom = (leavesOn: string): DateRange => ({
  from: daysAfter(leavesOn, DAYS_ON_THE_ROAD.least),
  to: daysAfter(leavesOn, DAYS_ON_THE_ROAD.most),
});

/** The last day on which a parcel can leave, to arrive from this day. */
export const shipBy = (arrivesFrom: string): string => daysAfter(arrivesFrom, -DAYS_ON_THE_ROAD.least);

export const BENCH_LIMITS = {
  /** Working days that one order may ask of one workshop. */
  workDays: 730,
  places: 50,
  daysOff: 366,
  /** How far ahead a day off, or a shopper's "arrives by", may lie. */
  daysAhead: 730,
} as const;

/** 0 is Sunday. */
export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 0];
export const weekdayOf = (day: string): number => new Date(day).getUTCDay();

export interface WorkingWeek {
  weekdays: number[];
  daysOff: string[];
}

export const isWorked = ({ weekdays, daysOff }: WorkingWeek, day: string): boolean =>
  weekdays.includes(weekdayOf(day)) && !daysOff.includes(day);

export interface Making {
  leadDays: number | null;
  batchSize: number | null;
}

/** A batch takes its days whether it is full or not. Without a size, any number make one batch. */
export const daysToMake = ({ leadDays, batchSize }: Making, quantity: number): number =>
  quantity === 0 ? 0 : (leadDays ?? 0) * Math.ceil(quantity / (batchSize ?? quantity));

/** How a promise stands. `due` must leave by tomorrow, and `at_risk` cannot leave in time as the bench is planned. */
export const OUTLOOKS = ['on_time', 'due', 'at_risk', 'missed'] as const;
export type Outlook = (typeof OUTLOOKS)[number];
