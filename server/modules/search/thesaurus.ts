import type { Context } from '../../context';
import { gathered } from '../../gathering';
import { remembered } from '../mirror/current';
import { closeness, kinKeys, spellingOf, WORTH, type Spelling } from './spelling';
import { synonyms } from './tables';
import { isFiller, wordsOf } from './words';

type Phrase = Spelling[];

/** Each term with the others of its group, under the keys of its first word. */
type Thesaurus = Map<string, { phrase: Phrase; others: Phrase[] }[]>;

export const phraseOf = (text: string): Phrase =>
  wordsOf(text)
    .filter((word) => !isFiller(word))
    .map(spellingOf);

function compile(groups: string[][]): Thesaurus {
  const thesaurus: Thesaurus = new Map();
  for (const terms of groups) {
    const phrases = terms.map(phraseOf).filter((phrase) => phrase.length > 0);
    for (const phrase of phrases) {
      const entry = { phrase, others: phrases.filter((other) => other !== phrase) };
      for (const key of new Set(phrase.slice(0, 1).flatMap(kinKeys))) {
        thesaurus.set(key, [...(thesaurus.get(key) ?? []), entry]);
      }
    }
  }
  return thesaurus;
}

let compiled = { from: '[]', thesaurus: compile([]) };

const currentThesaurus = gathered<void, Thesaurus>(async ({ db }) => {
  const rows = await db.select({ terms: synonyms.terms }).from(synonyms).orderBy(synonyms.id);
  const groups = rows.map(({ terms }) => terms);
  const from = JSON.stringify(groups);
  if (compiled.from !== from) compiled = { from, thesaurus: compile(groups) };
  return () => compiled.thesaurus;
});

/** For each of a query's words, what may stand in its place. A term of several words stands in for each. */
export async function synonymsOf(ctx: Context, words: Spelling[]): Promise<Phrase[][]> {
  const thesaurus = await remembered(ctx, 'thesaurus', () => currentThesaurus(ctx));
  const found = words.map((): Phrase[] => []);
  words.forEach((first, start) => {
    for (const { phrase, others } of new Set(kinKeys(first).flatMap((key) => thesaurus.get(key) ?? []))) {
      const isTyped = phrase.every((word, at) => {
        const typed = words[start + at];
        return typed && closeness(typed, word) >= WORTH.same;
      });
      if (isTyped) for (const own of found.slice(start, start + phrase.length)) own.push(...others);
    }
  });
  return found;
}
