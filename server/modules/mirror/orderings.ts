import type { Sort } from '../../../contract/choices';
import type { Piece } from './pieces';

export type Ordering = (a: Piece, b: Piece) => number;

const newest: Ordering = (a, b) => b.createdAt - a.createdAt || b.sequence - a.sequence;
const cheapest: Ordering = (a, b) => a.price - b.price || a.sequence - b.sequence;
const meanStars = ({ stars, reviewCount }: Piece): number => stars / Math.max(reviewCount, 1);

export const ORDERINGS: Record<Sort, Ordering> = {
  relevance: newest,
  newest,
  price_asc: cheapest,
  price_desc: (a, b) => cheapest(b, a),
  rating: (a, b) => meanStars(b) - meanStars(a) || b.reviewCount - a.reviewCount || b.sequence - a.sequence,
};

/** The first `count` in order. Most of a long list costs one comparison, with the last of the best so far. */
export function firstOf(pieces: Piece[], count: number, ordering: Ordering): Piece[] {
  const best: Piece[] = [];
  let last: Piece | undefined;
  for (const piece of pieces) {
    if (last && ordering(piece, last) > 0) continue;
    if (best.push(piece) < 2 * count) continue;
    best.sort(ordering).length = count;
    last = best.at(-1);
  }
  return best.sort(ordering).slice(0, count);
}

/** Where this piece stands in a sorted list, or would. */
export function placeOf(piece: Piece, sorted: Piece[], ordering: Ordering): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ordering(sorted[middle] ?? piece, piece) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}
