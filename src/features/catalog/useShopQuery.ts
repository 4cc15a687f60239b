import { SORTS } from '../../../contract/choices';
import { MIN_RATINGS } from '../../../contract/filters';
import { parseRupees } from '../../../contract/money';
import type { ProductQuery } from '../../../contract/requests/catalog';
import { stateNamed } from '../../../contract/states';
import { askedDay } from '../../lib/daysAhead';
import { useUrlState, type UrlReader } from '../../lib/url';

export const officialState = (typed: string): string => stateNamed(typed) ?? typed;

/** The shop's filters, from the URL. There prices are rupees, as a person would type them. */
export function shopQueryOf(url: UrlReader): Partial<ProductQuery> {
  const isOn = (name: string) => url.get(name) === 'true' || undefined;
  return {
    q: url.get('q'),
    category: url.getAll('category'),
    craft: url.getAll('craft'),
    material: url.getAll('material'),
    state: url.getAll('state').map(officialState),
    minPrice: parseRupees(url.get('min') ?? ''),
    maxPrice: parseRupees(url.get('max') ?? ''),
    minRating: MIN_RATINGS.find((least) => least === url.get('minRating')),
    inStock: isOn('inStock'),
    readyToShip: isOn('readyToShip'),
    personalisable: isOn('personalisable'),
    deliversTo: stateNamed(url.get('deliversTo') ?? ''),
    arrivesBy: askedDay(url.get('arrivesBy')),
    sort: SORTS.find((sort) => sort === url.get('sort')),
    page: url.page,
    facets: true,
  };
}

export const useShopQuery = (): Partial<ProductQuery> => shopQueryOf(useUrlState());
