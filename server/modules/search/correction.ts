import type { Context } from '../../context';
import { withMirror } from '../mirror/current';
import { guessesAt } from './guesses';
import { thoseOnSale, type Reading } from './readings';
import { closeness, plausibility } from './spelling';
import { allOf, asTyped, readQuery, type Term } from './terms';
import { isFiller, isIndic, wordsOf } from './words';

/** Longer queries are sentences, which one changed word will not mend. */
const MOST_TERMS = 5;

/** A query to offer: the words that it shows, and what they would find. */
type Offer = (Term & { shown: string })[];

const shownAs = (term: Term, reading: Reading): Offer[number] => ({
  ...term,
  readings: [reading],
  shown: reading.words.map(({ word }) => word).join(' '),
});

/** A synonym, or the same word in another script, is a translation and no correction. */
const respellingsOf = ({ typed, readings }: Term): Reading[] =>
  readings.filter(({ words }) => {
    const [first] = words;
    if (!first || isIndic(first.word) !== isIndic(typed.word)) return false;
    if (words.length > 1) return words.map(({ word }) => word).join('') === typed.word;
    return closeness(typed, first) > 0 || plausibility(typed, first) > 0;
  });

/** Keeps the fillers that stood between its words: "tree of life". */
function wordingOf(offer: Offer, q: string): string {
  const shown = new Map(offer.map(({ typed, shown }) => [typed.word, shown]));
  const words = wordsOf(q);
  const isKept = (word: string) => shown.has(word);
  return words
    .slice(words.findIndex(isKept), words.findLastIndex(isKept) + 1)
    .filter((word) => isKept(word) || isFiller(word))
    .map((word) => shown.get(word) ?? word)
    .join(' ');
}

async function firstOnSale(ctx: Context, q: string, offers: Offer[]): Promise<string | null> {
  const finds = await thoseOnSale(ctx, offers.map(allOf));
  const best = offers.find((offer) => finds(allOf(offer)));
  return best ? wordingOf(best, q) : null;
}

/** "Did you mean": the query as the listings spell it, or else a near one that finds something. */
export async function correctionOf(market: Context, q: string): Promise<string | null> {
  const ctx = await withMirror(market);
  const { terms } = await readQuery(ctx, q);
  if (terms.length === 0 || terms.length > MOST_TERMS) return null;
  const inPlace = (term: Term, reading: Reading) =>
    allOf(terms.map((other) => (other === term ? shownAs(term, reading) : other)));
  const alone = (reading: Reading) => [[reading]];
  const finds = await thoseOnSale(ctx, [
    allOf(terms),
    ...terms.flatMap((term) => respellingsOf(term).flatMap((one) => [alone(one), inPlace(term, one)])),
  ]);

  const respelt: Offer = terms.map((term) => {
    const ways = finds(alone(asTyped(term.typed))) ? [] : respellingsOf(term);
    const best = ways.find((one) => finds(inPlace(term, one))) ?? ways.find((one) => finds(alone(one)));
    return best ? shownAs(term, best) : { ...term, shown: term.typed.word };
  });
  if (finds(allOf(terms))) {
    return respelt.some(({ shown, typed }) => shown !== typed.word) ? firstOnSale(ctx, q, [respelt]) : null;
  }
  if (terms.length === 1) return null;

  const offers: Offer[] = [];
  for (const [at, term] of terms.entries()) {
    const guesses = await guessesAt(ctx, term.typed);
    offers.push(...guesses.map((guess) => respelt.with(at, shownAs(term, guess))));
  }
  // The thing itself tends to come last, after its colour and its cloth, so earlier words are given up first.
  return firstOnSale(ctx, q, [...offers, ...respelt.map((_, at) => respelt.toSpliced(at, 1))]);
}
