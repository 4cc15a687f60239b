import type { Chapter } from '../../lib/i18n/chapter';

const FILLER = new Set(
  [
    'a an and are can do does for get how i in is it me my of on the to what when where why',
    'का की के को में से पर और है हैं हो मैं मेरा मेरी मेरे मुझे क्या कब कहां कैसे क्यों करें करूं',
  ].flatMap((words) => words.split(' ')),
);

/** "Cancelling" and "cancelled" both become "cancel". */
const stemOf = (word: string): string =>
  word.length > 4 ? word.replace(/(ing|ed|es|e|s)$/, '').replace(/(.)\1$/, '$1') : word;

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll('e-mail', 'email')
    .replaceAll('ई-मेल', 'ईमेल')
    // Hindi is typed with and without the dot below a letter, and with either nasal sign.
    .normalize('NFD')
    .replaceAll('\u093c', '')
    .replaceAll('\u0901', '\u0902')
    .replace(/\]\([^)]*\)/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** The answers that hold the most of the words searched for. First come those that have them whole, then in the question. */
export function findAnswers(answers: Chapter[], search: string): Chapter[] {
  const words = wordsOf(search);
  const telling = words.filter((word) => !FILLER.has(word));
  const stems = (telling.length > 0 ? telling : words).map(stemOf);
  const hits = (text: string) => {
    const found = wordsOf(text);
    return stems.filter((stem) => found.some((word) => word.startsWith(stem))).length;
  };
  const scored = answers.map((answer) => {
    const text = [answer.title, ...answer.body.flat().filter(Boolean)].join(' ');
    const whole = new Set(wordsOf(text).map(stemOf));
    const asWords = stems.filter((stem) => whole.has(stem)).length;
    return { answer, inAll: hits(text), asWords, inQuestion: hits(answer.title) };
  });
  const most = Math.max(1, ...scored.map(({ inAll }) => inAll));
  return scored
    .filter(({ inAll }) => inAll === most)
    .sort((a, b) => b.asWords - a.asWords || b.inQuestion - a.inQuestion)
    .map(({ answer }) => answer);
}
