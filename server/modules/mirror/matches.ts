import { FILLER_WORTH, STEPS_OF_SCORE } from '../search/fields';
import { asTyped, type Query } from '../search/terms';
import type { Mirror } from './mirror';
import { ORDERINGS, type Ordering } from './orderings';
import type { Piece } from './pieces';

/** More than any sum of scores, so that one more exact word always wins. */
const EXACT = 100;

/** `matchFor`, for pieces in memory: those on sale that answer every term, and how to put the best first. */
export function matchesOf(
  { words, bySlot }: Mirror,
  { terms, fillers }: Query,
): { pieces: Piece[]; best: Ordering } {
  const answers = terms.map(({ readings }) => words.weigh(readings));
  const exact = terms.map(({ typed }) => words.weigh([asTyped(typed)]).isAnswered);
  const helps = fillers.map((filler) => words.weigh([{ words: [filler], worth: FILLER_WORTH }]));
  const scores = [...answers, ...helps].map(({ score }) => score);
  const candidates = answers[0]?.isAnswered ?? new Uint8Array();

  const pieces: Piece[] = [];
  const worth = new Float64Array(words.size);
  for (let slot = candidates.indexOf(1); slot >= 0; slot = candidates.indexOf(1, slot + 1)) {
    const piece = answers.every(({ isAnswered }) => isAnswered[slot]) && bySlot[slot];
    if (!piece || !piece.shop.isOpen) continue;
    let sum = 0;
    for (const score of scores) sum += score[slot] ?? 0;
    for (const isExact of exact) sum += EXACT * (isExact[slot] ?? 0);
    worth[slot] = Math.round(sum * STEPS_OF_SCORE);
    pieces.push(piece);
  }
  return {
    pieces,
    best: (a, b) =>
      (worth[b.slot] ?? 0) - (worth[a.slot] ?? 0) ||
      a.title.length - b.title.length ||
      ORDERINGS.newest(a, b),
  };
}
