import { FILLER_WORTH, STEPS_OF_SCORE } from '../search/fields';
import { asTyped, type Query } from '../search/terms';
import type { Mirror } from './mirror';
import { ORDERINGS, type Ordering } from './orderings';
import type { Piece } from './pieces';
import { someAnswer } from './wordIndex';

/** More than any sum of scores, so that one more exact word always wins. */
const EXACT = 100;

/** `matchFor`, for pieces in memory: those on sale that answer every term. Sort them before the next search. */
export function matchesOf({ words, bySlot }: Mirror, { terms, fillers }: Query): Piece[] {
  const needed = terms.map(({ readings }) => words.trialOf(readings));
  const exact = terms.map(({ typed }) => words.trialOf([asTyped(typed)]));
  const helps = fillers.map((filler) => words.trialOf([{ words: [filler], worth: FILLER_WORTH }]));
  const pieces: Piece[] = [];
  someAnswer(needed, (slot) => {
    const piece = bySlot[slot];
    if (!piece?.shop.isOpen) return false;
    let sum = 0;
    for (const trial of needed) sum += trial.score;
    for (const trial of helps) if (trial.answers(slot)) sum += trial.score;
    for (const trial of exact) if (trial.answers(slot)) sum += EXACT;
    piece.score = Math.round(sum * STEPS_OF_SCORE);
    pieces.push(piece);
    return false;
  });
  return pieces;
}

export const bestFirst: Ordering = (a, b) =>
  b.score - a.score || a.title.length - b.title.length || ORDERINGS.newest(a, b);
