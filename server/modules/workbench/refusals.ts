import { BENCH_LIMITS } from '../../../contract/workbench';
import { Refusal } from '../../refusals';
import { dayInWords } from './days';

export const tooMuchWork = (days: number): Refusal =>
  new Refusal(409, 'limit_reached', {
    en: `That is ${days} days of making, and one order can ask a workshop for ${BENCH_LIMITS.workDays}. Please order fewer.`,
    hi: `इसे बनाने में ${days} दिन लगेंगे, जबकि एक ऑर्डर में एक कारीगर से ${BENCH_LIMITS.workDays} दिन तक का ही काम लिया जा सकता है। कृपया संख्या घटाएँ।`,
  });

export function dateChanged(shop: string, shown: string, now: string): Refusal {
  const [was, is] = [dayInWords(shown), dayInWords(now)];
  return new Refusal(409, 'date_changed', {
    en: `The parcel from ${shop} would now arrive by ${is.en}, not ${was.en}. Nothing was ordered; please check the new date.`,
    hi: `${shop} का पार्सल अब ${was.hi} की जगह ${is.hi} तक पहुँचेगा। ऑर्डर नहीं हुआ है; कृपया नई तारीख देख लें।`,
  });
}

export function notInTime(shop: string, neededBy: string, arrivesBy: string): Refusal {
  const [needed, arrives] = [dayInWords(neededBy), dayInWords(arrivesBy)];
  return new Refusal(409, 'not_in_time', {
    en: `You need it by ${needed.en}, but the parcel from ${shop} may take until ${arrives.en}. Nothing was ordered.`,
    hi: `आपको यह ${needed.hi} तक चाहिए, पर ${shop} का पार्सल पहुँचने में ${arrives.hi} तक का समय लग सकता है। ऑर्डर नहीं हुआ है।`,
  });
}
