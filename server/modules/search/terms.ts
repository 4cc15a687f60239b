import type { Context } from '../../context';
import { remembered } from '../mirror/current';
import { completionsOf, guessesAt } from './guesses';
import { distinct, thoseOnSale, type Ask, type Reading } from './readings';
import { closeness, kinKeys, spellingOf, WORTH, type Spelling } from './spelling';
import { synonymsOf } from './thesaurus';
import { wordsWithKeys } from './vocabulary';
import { isFiller, isIndic, wordsOf } from './words';

const MOST_WORDS = 12;
const MOST_READINGS = 16;

/** A typed word, and all that it may stand for, best first. The first is the word itself. */
export interface Term {
  typed: Spelling;
  readings: Reading[];
}

export interface Query {
  /** A piece must answer each. */
  terms: Term[];
  /** These only help to rank. */
  fillers: Spelling[];
}

export const asTyped = (typed: Spelling): Reading => ({ words: [typed], worth: WORTH.exact });

export const allOf = (terms: Term[]): Ask => terms.map(({ readings }) => readings);

const kinOf = (typed: Spelling, known: Spelling[], least = WORTH.near): Reading[] =>
  known
    .map((word) => ({ words: [word], worth: closeness(typed, word) }))
    .filter(({ worth }) => worth >= least);

/** Descriptions are left out: they mention too much in passing. */
function synonymReadings(phrase: Spelling[], known: Spelling[]): Reading[] {
  const [only, ...more] = phrase;
  if (!only || more.length > 0) return [{ words: phrase, worth: WORTH.synonym, within: 'ABC' }];
  return kinOf(only, known, WORTH.same).map(({ words, worth }) => ({
    words,
    worth: worth * WORTH.synonym,
    // "Red" is लाल, which sounds like the Lal in many a maker's name.
    within: words.some(({ word }) => isIndic(word) !== isIndic(only.word)) ? 'AB' : 'ABC',
  }));
}

/** Each word as itself, in its other spellings and scripts, joined to a neighbour, and by its synonyms. */
async function termsOf(ctx: Context, words: Spelling[]): Promise<Term[]> {
  const synonyms = await synonymsOf(ctx, words);
  const joined = words.slice(1).map((second, at) => spellingOf(`${words[at]?.word}${second.word}`));
  const known = await wordsWithKeys(ctx, [...words, ...joined, ...synonyms.flat(2)].flatMap(kinKeys));
  return words.map((typed, at) => ({
    typed,
    readings: distinct([
      asTyped(typed),
      ...kinOf(typed, known),
      ...joined.slice(Math.max(at - 1, 0), at + 1).flatMap((pair) => kinOf(pair, known, WORTH.same)),
      ...(synonyms[at] ?? []).flatMap((phrase) => synonymReadings(phrase, known)),
    ]).slice(0, MOST_READINGS),
  }));
}

async function read(ctx: Context, text: string, isUnfinished: boolean): Promise<Query> {
  const all = [...new Set(wordsOf(text))].slice(0, MOST_WORDS);
  const needed = all.filter((word) => !isFiller(word));
  const words = needed.length > 0 ? needed : all;
  const terms = await termsOf(ctx, words.map(spellingOf));

  const last = terms.at(-1);
  if (isUnfinished && last && last.typed.word === all.at(-1)) {
    last.readings.push(...(await completionsOf(ctx, last.typed)));
  }

  // A word that a piece has is never taken for a mistake, or "stool" would bring every stole.
  const finds = await thoseOnSale(ctx, [allOf(terms), ...terms.map(({ typed }) => [[asTyped(typed)]])]);
  const doubtful = finds(allOf(terms)) ? [] : terms.filter(({ typed }) => !finds([[asTyped(typed)]]));
  for (const { typed, readings } of doubtful) {
    const guesses = await guessesAt(ctx, typed);
    readings.push(...guesses.filter(({ worth }) => worth >= Math.min(guesses[0]?.worth ?? 0, WORTH.begun)));
  }
  return { terms, fillers: all.filter((word) => !words.includes(word)).map(spellingOf) };
}

/** `isUnfinished` says that the last word is still being typed. */
export const readQuery = (ctx: Context, text: string, isUnfinished = false): Promise<Query> =>
  remembered(ctx, `query ${isUnfinished} ${text}`, () => read(ctx, text, isUnfinished));
