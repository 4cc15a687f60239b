import type { ProductQuery } from '../../../contract/requests/catalog';
import type { Facets } from '../../../contract/wire/catalog';
import { sellsOnlyWithin } from '../artisans/terms';
import { facetsFrom, MOST_OFFERED, type Tally } from '../catalog/facets';
import { hasStock, testsOf } from './filters';
import type { Kind } from './kinds';
import type { Piece } from './pieces';
import type { Shop } from './shops';

type Facet = keyof Facets;

interface Heap {
  all: number;
  inStock: number;
}

/** Pieces, counted by kind and by shop. There are far fewer of those, and they say all that a facet asks. */
class Census {
  readonly kinds = new Map<Kind, Heap>();
  readonly shops = new Map<Shop, Heap>();

  add(piece: Piece): void {
    const inStock = Number(hasStock(piece));
    pile(this.kinds, piece.kind, inStock);
    pile(this.shops, piece.shop, inStock);
  }
}

function pile<Key>(heaps: Map<Key, Heap>, key: Key, inStock: number): void {
  const heap = heaps.get(key);
  if (!heap) return void heaps.set(key, { all: 1, inStock });
  heap.all += 1;
  heap.inStock += inStock;
}

/** Spellings that differ only in case count as one, under the commonest of them. */
function commonest(spellings: Tally[], chosen: string[] = []): Tally[] {
  const byUse = (a: Tally, b: Tally) => b.count - a.count || (String(a.value) < String(b.value) ? -1 : 1);
  const words = new Map<string, Tally>();
  for (const spelling of spellings.sort(byUse)) {
    const key = spelling.value?.toLowerCase();
    const known = key && words.get(key);
    if (known) known.count += spelling.count;
    else if (key) words.set(key, spelling);
  }
  const isChosen = (word: string) => Number(chosen.some((one) => one.toLowerCase() === word));
  return [...words]
    .sort(([a, ofA], [b, ofB]) => isChosen(b) - isChosen(a) || ofB.count - ofA.count || (a < b ? -1 : 1))
    .slice(0, MOST_OFFERED)
    .map(([, tally]) => tally);
}

/** `scope` is what the query asks for apart from its filters. A facet counts the pieces that miss none but its own. */
export function countFacets(scope: Piece[], query: ProductQuery): Facets {
  const tests = testsOf(query).map(([facet, passes]) => ({ facet, passes, missingOnlyIt: new Census() }));
  const passing = new Census();
  for (const piece of scope) {
    let census: Census | undefined = passing;
    for (const { passes, missingOnlyIt } of tests)
      if (!passes(piece)) census = census === passing ? missingOnlyIt : undefined;
    census?.add(piece);
  }

  const tally =
    <Key>(heapsOf: (census: Census) => Map<Key, Heap>) =>
    (facet: Facet, valuesOf: (key: Key) => (string | null)[], counting: keyof Heap = 'all'): Tally[] => {
      const own = tests.find((test) => test.facet === facet)?.missingOnlyIt;
      const counts = new Map<string | null, number>();
      for (const census of own ? [passing, own] : [passing]) {
        heapsOf(census).forEach((heap, key) => {
          for (const value of valuesOf(key)) counts.set(value, (counts.get(value) ?? 0) + heap[counting]);
        });
      }
      return [...counts].map(([value, count]) => ({ facet, value, count }));
    };
  const byKind = tally(({ kinds }) => kinds);
  const byShop = tally(({ shops }) => shops);

  return facetsFrom([
    ...byKind('category', ({ category }) => [category]),
    ...byKind('price', ({ bands }) => bands),
    ...byKind('minRating', ({ ratings }) => ratings),
    ...byKind('inStock', () => [''], 'inStock'),
    ...byKind('readyToShip', ({ isMadeToOrder }) => (isMadeToOrder ? [] : ['']), 'inStock'),
    ...byKind('personalisable', ({ isPersonalisable }) => (isPersonalisable ? [''] : [])),
    ...commonest(
      byKind('material', ({ materials }) => materials),
      query.material,
    ),
    ...commonest(
      byShop('craft', ({ maker }) => [maker.craft]),
      query.craft,
    ),
    ...byShop('state', ({ maker }) => [maker.state]),
    ...byShop('deliversTo', ({ row }) => [sellsOnlyWithin(row)]),
  ]);
}
