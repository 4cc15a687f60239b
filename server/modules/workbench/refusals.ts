import { BENCH_LIMITS } from '../../../contract/workbench';
import { invalid, Refusal } from '../../refusals';
import { joined } from '../../words';
import { dayInWords } from './days';

export function checkWorkDays(days: number): void {
  if (days <= BENCH_LIMITS.workDays) return;
  throw new Refusal(409, 'limit_reached', {
    en: `That is ${days} days of making, and one order can ask a workshop for ${BENCH_LIMITS.workDays}. Please order fewer.`,
    hi: `इसे बनाने में ${days} दिन लगेंगे, जबकि एक ऑर्डर में एक कारीगर से ${BENCH_LIMITS.workDays} दिन तक का ही काम लिया जा सकता है। कृपया संख्या घटाएँ।`,
  });
}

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

export const tooFarAhead = (field: string): Refusal =>
  invalid(field, {
    en: `Choose a day within the next ${BENCH_LIMITS.daysAhead} days`,
    hi: `अगले ${BENCH_LIMITS.daysAhead} दिनों के भीतर की तारीख चुनें`,
  });

export const notInWorkshop = (): Refusal =>
  new Refusal(409, 'bad_transition', {
    en: 'Only a parcel that is confirmed, and has not left, can be given days',
    hi: 'दिन सिर्फ़ उस पार्सल को दिए जा सकते हैं जो पक्का हो चुका है और अभी भेजा नहीं गया',
  });

const MOST_NAMED = 5;

export function breaksPromises(delayed: { number: string; leavesOn: string; shipBy: string }[]): Refusal {
  const named = delayed.slice(0, MOST_NAMED).map(({ number, leavesOn, shipBy }) => {
    const [will, should] = [dayInWords(leavesOn), dayInWords(shipBy)];
    return {
      en: `${number} would leave on ${will.en}, not ${should.en}.`,
      hi: `${number} ${should.hi} की जगह ${will.hi} को निकलेगा।`,
    };
  });
  const count = delayed.length;
  const opening = {
    en: `This would make ${count === 1 ? 'an order' : `${count} orders`} late, so nothing was saved.`,
    hi: `इससे ${count} ऑर्डर में देर होगी, इसलिए कुछ सेव नहीं हुआ।`,
  };
  return new Refusal(409, 'breaks_promises', joined([opening, ...named], ' '));
}
