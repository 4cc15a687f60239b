import type { ProductQuery } from '../../../contract/requests/catalog';
import type { ProductPage } from '../../../contract/wire/catalog';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Query } from '../search/terms';
import { countFacets } from './facets';
import { hasStock, testsOf } from './filters';
import { bestFirst, matchesOf } from './matches';
import type { Mirror } from './mirror';
import { firstOf, ORDERINGS } from './orderings';
import { cardOf, type Piece } from './pieces';

/** Of these, what a query asks for apart from its filters, and so what its facets count within. */
function scopeOf(pieces: Piece[], { id, artisan, arrivesBy }: ProductQuery): Piece[] {
  if (!id?.length && !artisan && !arrivesBy) return pieces;
  return pieces.filter(
    (piece) =>
      (!id?.length || id.includes(piece.id)) &&
      (!artisan || piece.shop.maker.id === artisan) &&
      (!arrivesBy || (hasStock(piece) && piece.shop.deliveryOf(piece.leadDays).to <= arrivesBy)),
  );
}

const onSale = (pieces: readonly Piece[]): Piece[] => pieces.filter(({ shop }) => shop.isOpen);

const passing = (scope: Piece[], query: ProductQuery): Piece[] =>
  testsOf(query).reduce((pieces, [, test]) => pieces.filter(test), scope);

function pageWith(first: Piece[], total: number, query: ProductQuery): ProductPage {
  const from = offsetOf(query);
  return pageOf(first.slice(from, from + query.limit).map(cardOf), total, query);
}

/** A few candidates, or an order that is this query's own: nothing here is worth keeping. */
function pick(pieces: Piece[], query: ProductQuery, best = ORDERINGS.newest): ProductPage {
  const { sort = 'relevance' } = query;
  const scope = scopeOf(pieces, query);
  const found = passing(scope, query);
  const first = firstOf(found, query.page * query.limit, sort === 'relevance' ? best : ORDERINGS[sort]);
  const page = pageWith(first, found.length, query);
  return query.facets ? { ...page, facets: countFacets(scope, query) } : page;
}

/** All the pages of a list share its one sorted array. */
function browse(mirror: Mirror, query: ProductQuery): ProductPage {
  const { page: _page, limit: _limit, sort = 'newest', facets, ...narrowing } = query;
  const key = JSON.stringify(narrowing);
  const { stockTurns } = mirror;
  // Dates move with each order, which nothing that is remembered may depend on.
  const remember = <Answer extends object>(key: string, work: () => Answer) =>
    query.arrivesBy ? work() : mirror.remember(key, work);

  const sorted = () => mirror.remember(`on sale by ${sort}`, () => onSale(mirror.inOrder(ORDERINGS[sort])));
  const found = remember(`list ${key} ${sort} ${(query.inStock || query.readyToShip) && stockTurns}`, () =>
    passing(scopeOf(sorted(), query), query),
  );
  const page = pageWith(found, found.length, query);
  if (!facets) return page;
  // In the order in which they lie in memory, which is the quickest to go through.
  const all = mirror.remember('on sale', () => onSale([...mirror.pieces.values()]));
  const count = () => countFacets(scopeOf(all, query), query);
  return { ...page, facets: remember(`facets ${key} ${stockTurns}`, count) };
}

/** `words` is the query's `q`, once it has been read. */
export function pageFrom(mirror: Mirror, query: ProductQuery, words?: Query): ProductPage {
  if (words) return pick(matchesOf(mirror, words), query, bestFirst);
  if (!query.id?.length) return browse(mirror, query);
  const named = [...new Set(query.id)].flatMap((id) => mirror.pieces.get(id) ?? []);
  return pick(onSale(named), query);
}
