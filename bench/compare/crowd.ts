import type { Operation } from '../lib/measure';
import type { Piece } from '../market/catalogue';
import { chance, type Chance } from '../market/chance';
import { PAGE, type Purchase, type Shop } from './shop';

export type Work = keyof Shop;

/** One to three words that some piece has, so that every search finds something. */
function wordsFor(random: Chance, { words: { colour, motif, material, thing } }: Piece): string {
  return random.pick([
    thing,
    `${motif} ${thing}`,
    `${colour} ${thing}`,
    `${material} ${thing}`,
    `${colour} ${motif} ${thing}`,
  ]);
}

/** What shoppers ask for. Each kind of work has its own seed, so every shop is asked the same things in the same order. */
export function crowd(shop: Shop, pieces: Piece[]): Record<Work, Operation> {
  const pages = Array.from({ length: Math.floor(pieces.length / PAGE) }, (_, at) => at + 1);
  const wares = pieces.flatMap((piece): Purchase[] =>
    piece.variants.filter(({ stock }) => stock).map((variant) => ({ piece, variant })),
  );
  const asking = (seed: string, ask: (random: Chance) => Promise<unknown>): Operation => {
    const random = chance(seed);
    return () => ask(random);
  };
  return {
    list: asking('list', (random) =>
      shop.list({
        page: random.popular(pages),
        order: random.pick(['usual', 'cheapest', 'dearest'] as const),
      }),
    ),
    product: asking('product', (random) => shop.product(random.popular(pieces))),
    search: asking('search', (random) => shop.search(wordsFor(random, random.pick(pieces)))),
    add: asking('add', (random) => shop.add(random.pick(wares))),
    checkout: asking('checkout', (random) => shop.checkout(random.pick(wares))),
  };
}
