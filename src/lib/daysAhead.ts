import { dayInIndia } from '../../contract/calendar';
import { BENCH_LIMITS } from '../../contract/workbench';

/** The days that a shopper can ask for, as a date field's limits. */
export const daysAhead = (): { min: string; max: string } => ({
  min: dayInIndia(new Date()),
  max: dayInIndia(new Date(), BENCH_LIMITS.daysAhead),
});

/** Undefined for what an address or a half-typed field holds that is no such day. A past one is kept: nothing meets it. */
export const askedDay = (typed = ''): string | undefined =>
  /^20\d\d-\d\d-\d\d$/.test(typed) && new Date(typed).toJSON()?.startsWith(typed) && typed <= daysAhead().max
    ? typed
    : undefined;
