import { daysAfter } from '../../../contract/calendar';
import { sumOf } from '../../../contract/money';
import type { DateRange } from '../../../contract/wire/shapes';
import {
  arrivalFrom,
  BENCH_LIMITS,
  daysToMake,
  isWorked,
  type Making,
  type WorkingWeek,
} from '../../../contract/workbench';

export interface Bench extends WorkingWeek {
  today: string;
  places: number;
  /** The places that are taken, by day. */
  taken: Map<string, number[]>;
}

export interface Slot {
  day: string;
  place: number;
}

export function firstWorkedDay(week: WorkingWeek, from: string): string {
  let day = from;
  while (!isWorked(week, day)) day = daysAfter(day, 1);
  return day;
}

export function nextFreeSlot(bench: Bench, after: string): Slot {
  let day = after;
  do day = firstWorkedDay(bench, daysAfter(day, 1));
  while ((bench.taken.get(day)?.length ?? 0) >= bench.places);
  let place = 0;
  while (bench.taken.get(day)?.includes(place)) place += 1;
  return { day, place };
}

/** Work begins tomorrow at the earliest, and one order takes one place a day. */
export function freeSlots(bench: Bench, count: number, after = bench.today): Slot[] {
  const found: Slot[] = [];
  while (found.length < count) found.push(nextFreeSlot(bench, found.at(-1)?.day ?? after));
  return found;
}

export const finishOf = (bench: Bench, workDays: number): string =>
  freeSlots(bench, workDays).at(-1)?.day ?? bench.today;

export interface Wanted {
  product: Making & { id: string };
  quantity: number;
}

/** The days that each line adds. Lines of one piece, in other variants or with other notes, share its batches. */
export function daysByLine(lines: Wanted[]): number[] {
  const counted = new Map<string, number>();
  return lines.map(({ product, quantity }) => {
    const before = counted.get(product.id) ?? 0;
    counted.set(product.id, before + quantity);
    return daysToMake(product, before + quantity) - daysToMake(product, before);
  });
}

export const workDaysOf = (lines: Wanted[]): number => sumOf(daysByLine(lines), Number);

/** A parcel leaves on a working day, once its pieces are made and those from the shelf are packed. */
export function deliveryFor(bench: Bench, dispatchDays: number, lines: Wanted[]): DateRange {
  // More than the limit cannot be ordered, and must not be counted out day by day.
  const made = finishOf(bench, Math.min(workDaysOf(lines), BENCH_LIMITS.workDays));
  const hasStocked = lines.some(({ product }) => product.leadDays === null);
  const packed = daysAfter(bench.today, hasStocked ? dispatchDays : 0);
  return arrivalFrom(firstWorkedDay(bench, made > packed ? made : packed));
}

/**
 * Lays days of work out again from tomorrow, in the order given. If that is the order in which they stood, none moves
 * later unless the bench has lost a day or a place before it.
 */
export function layOut<Work extends { parcelId: string }>(bench: Bench, work: Work[]): (Work & Slot)[] {
  const empty = { ...bench, taken: new Map<string, number[]>() };
  const lastDays = new Map<string, string>();
  return work.map((one) => {
    const { day, place } = nextFreeSlot(empty, lastDays.get(one.parcelId) ?? bench.today);
    empty.taken.set(day, [...(empty.taken.get(day) ?? []), place]);
    lastDays.set(one.parcelId, day);
    return { ...one, day, place };
  });
}
