import type { Context } from '../../context';
import { distinct, thoseOnSale, type Reading } from './readings';
import { guessKeys, kinKeys, plausibility, rootKey, spellingOf, WORTH, type Spelling } from './spelling';
import { wordsBeginning, wordsWithKeys } from './vocabulary';
import { isSpelt } from './words';

const MOST_GUESSES = 8;
const SHORTEST_PART = 3;
const SHORTEST_BEGINNING = 4;

/** "blockprint" as "blo ckprint", "bloc kprint", "block print" and so on. */
const halvesOf = ({ word }: Spelling): Spelling[][] =>
  Array.from({ length: word.length - 2 * SHORTEST_PART + 1 }, (_, at) =>
    [word.slice(0, at + SHORTEST_PART), word.slice(at + SHORTEST_PART)].map(spellingOf),
  );

export const completionsOf = async (ctx: Context, typed: Spelling): Promise<Reading[]> =>
  (await wordsBeginning(ctx, typed)).map((word) => ({
    words: [word],
    worth: word.word.startsWith(typed.word) ? WORTH.begun : WORTH.begun / 2,
    within: 'ABC',
  }));

/** What is on sale that a word may be a slip for, two words run together, or the beginning of. Likeliest first. */
export async function guessesAt(ctx: Context, typed: Spelling): Promise<Reading[]> {
  if (!isSpelt(typed.word)) return [];
  const halves = halvesOf(typed);
  const known = await wordsWithKeys(ctx, [
    ...kinKeys(typed),
    ...guessKeys(typed),
    ...halves.flat().map(rootKey),
  ]);
  const stems = new Set(known.map(({ stem }) => stem));
  const begun = typed.word.length >= SHORTEST_BEGINNING ? await completionsOf(ctx, typed) : [];
  const guesses = distinct([
    ...known.map((word) => ({ words: [word], worth: plausibility(typed, word) })),
    ...halves
      .filter((words) => words.every(({ stem }) => stems.has(stem)))
      .map((words) => ({ words, worth: WORTH.slip })),
    ...begun.filter(({ worth }) => worth === WORTH.begun),
  ])
    .filter(({ words, worth }) => worth > 0 && words.every(({ stem }) => stem !== typed.stem))
    .slice(0, MOST_GUESSES);
  const finds = await thoseOnSale(
    ctx,
    guesses.map((guess) => [[guess]]),
  );
  return guesses.filter((guess) => finds([[guess]]));
}
