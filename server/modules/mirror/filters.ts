import type { ProductQuery } from '../../../contract/requests/catalog';
import type { Facets } from '../../../contract/wire/catalog';
import { sellsOnlyWithin } from '../artisans/terms';
import { isWithin } from './kinds';
import type { Piece } from './pieces';

export type Test = (piece: Piece) => boolean;

export const hasStock: Test = ({ stock }) => stock > 0;

const among = (chosen: string[] = [], test: (piece: Piece, chosen: Set<string>) => boolean) => {
  const values = new Set(chosen);
  return values.size > 0 && ((piece: Piece) => test(piece, values));
};

const lowered = (words?: string[]) => words?.map((word) => word.toLowerCase());

/** The test of each facet that the query narrows. They are `filtersOf` in the catalogue, for pieces in memory. */
export function testsOf(query: ProductQuery): [keyof Facets, Test][] {
  const { minPrice, maxPrice, minRating, deliversTo } = query;
  const band = { minPrice, maxPrice };
  const tests: Record<keyof Facets, Test | false | '' | undefined> = {
    category: among(query.category, ({ kind }, slugs) => slugs.has(kind.category)),
    craft: among(lowered(query.craft), ({ shop }, crafts) => crafts.has(shop.maker.craft.toLowerCase())),
    material: among(lowered(query.material), ({ kind }, chosen) =>
      kind.materials.some((material) => chosen.has(material.toLowerCase())),
    ),
    state: among(query.state, ({ shop }, states) => states.has(shop.maker.state)),
    price: (minPrice ?? maxPrice) !== undefined && (({ price }) => isWithin(price, band)),
    minRating: minRating && (({ kind }) => kind.ratings.includes(minRating)),
    deliversTo: deliversTo ? ({ shop }) => (sellsOnlyWithin(shop.row) ?? deliversTo) === deliversTo : false,
    inStock: query.inStock && hasStock,
    readyToShip: query.readyToShip && (({ stock, kind }) => stock > 0 && !kind.isMadeToOrder),
    personalisable: query.personalisable && (({ kind }) => kind.isPersonalisable),
  };
  return Object.entries(tests).filter((entry): entry is [keyof Facets, Test] => Boolean(entry[1]));
}
