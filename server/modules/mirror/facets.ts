import { MIN_RATINGS, PRICE_BANDS } from '../../../contract/filters';
import { sumOf } from '../../../contract/money';
import type { ProductQuery } from '../../../contract/requests/catalog';
import type { Facets } from '../../../contract/wire/catalog';
import { sellsOnlyWithin } from '../artisans/terms';
import { facetsFrom, MOST_OFFERED, type Tally } from '../catalog/facets';
import { costing, hasStock, isPersonalisable, isReadyToShip, rated, testsOf, type Test } from './filters';
import type { Piece } from './pieces';
import type { Shop } from './shops';

type Facet = keyof Facets;

class Counts<Key> extends Map<Key, { count: number }> {
  add(key: Key, count = 1): void {
    const counted = this.get(key);
    if (counted) counted.count += count;
    else this.set(key, { count });
  }
}

/** Spellings that differ only in case count as one, under the commonest of them. */
function commonest(facet: Facet, spellings: Counts<string>, chosen: string[] = []): Tally[] {
  const words = new Map<string, Tally>();
  const byUse = [...spellings].sort(([a, ofA], [b, ofB]) => ofB.count - ofA.count || (a < b ? -1 : 1));
  for (const [value, { count }] of byUse.filter(([value]) => value)) {
    const word = words.get(value.toLowerCase()) ?? { facet, value, count: 0 };
    words.set(value.toLowerCase(), { ...word, count: word.count + count });
  }
  const isChosen = (word: string) => Number(chosen.some((one) => one.toLowerCase() === word));
  return [...words]
    .sort(([a, ofA], [b, ofB]) => isChosen(b) - isChosen(a) || ofB.count - ofA.count || (a < b ? -1 : 1))
    .slice(0, MOST_OFFERED)
    .map(([, tally]) => tally);
}

function countMaterials(pieces: Piece[]): Counts<string> {
  const counts = new Counts<string>();
  for (const { materials } of pieces) for (const material of materials) counts.add(material);
  return counts;
}

/** `scope` is what the query asks for apart from its filters. A facet counts the pieces that miss none but its own. */
export function countFacets(scope: Piece[], query: ProductQuery): Facets {
  const tests = testsOf(query);
  const nearMisses = new Map(tests.map(([facet]): [Facet, Piece[]] => [facet, []]));
  const passing = scope.filter((piece) => {
    let missed: Facet | undefined;
    for (const [facet, passes] of tests) {
      if (passes(piece)) continue;
      if (missed) return false;
      missed = facet;
    }
    if (missed) nearMisses.get(missed)?.push(piece);
    return !missed;
  });
  const seenBy = (facet: Facet): Piece[] => passing.concat(nearMisses.get(facet) ?? []);

  function countBy<Key>(pieces: Piece[], keyOf: (piece: Piece) => Key): Counts<Key> {
    const counts = new Counts<Key>();
    for (const piece of pieces) counts.add(keyOf(piece));
    return counts;
  }
  const byShop = countBy(passing, ({ shop }) => shop);
  function countShops<Key>(facet: Facet, keyOf: (shop: Shop) => Key): Counts<Key> {
    const counts = countBy(nearMisses.get(facet) ?? [], ({ shop }) => keyOf(shop));
    for (const [shop, { count }] of byShop) counts.add(keyOf(shop), count);
    return counts;
  }
  const each = (facet: Facet, counts: Counts<string | null>): Tally[] =>
    [...counts].map(([value, { count }]) => ({ facet, value, count }));
  const those = (facet: Facet, value: string, test: Test): Tally => ({
    ...{ facet, value },
    count: sumOf([passing, nearMisses.get(facet) ?? []], (pieces) =>
      sumOf(pieces, (piece) => Number(test(piece))),
    ),
  });

  return facetsFrom([
    ...each(
      'category',
      countBy(seenBy('category'), ({ category }) => category),
    ),
    ...each(
      'state',
      countShops('state', ({ maker }) => maker.state),
    ),
    ...each(
      'deliversTo',
      countShops('deliversTo', ({ row }) => sellsOnlyWithin(row)),
    ),
    ...commonest(
      'craft',
      countShops('craft', ({ maker }) => maker.craft),
      query.craft,
    ),
    ...commonest('material', countMaterials(seenBy('material')), query.material),
    ...PRICE_BANDS.map((band, at) => those('price', String(at), costing(band))),
    ...MIN_RATINGS.map((least) => those('minRating', least, rated(Number(least)))),
    those('inStock', '', hasStock),
    those('readyToShip', '', isReadyToShip),
    those('personalisable', '', isPersonalisable),
  ]);
}
