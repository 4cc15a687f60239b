import { MIN_RATINGS, PRICE_BANDS } from '../../../contract/filters';
import { ratingOf } from '../catalog/cards';
import type { PieceRow } from './pieces';

/** What the facets can tell of a piece, apart from its shop and its stock. Pieces that are alike share one. */
export interface Kind {
  category: string;
  materials: string[];
  /** The numbers of the price bands that it is in. */
  bands: string[];
  /** The least ratings that it passes. */
  ratings: string[];
  isMadeToOrder: boolean;
  isPersonalisable: boolean;
}

const isFirstSpelling = (word: string, at: number, all: string[]): boolean =>
  all.findIndex((other) => other.toLowerCase() === word.toLowerCase()) === at;

export const isWithin = (
  price: number,
  { minPrice = 0, maxPrice = Infinity }: { minPrice?: number; maxPrice?: number },
): boolean => price >= minPrice && price <= maxPrice;

export function kindOf(row: PieceRow, known: Map<string, Kind>): Kind {
  const kind = {
    category: row.category,
    materials: row.materials.filter(isFirstSpelling).sort(),
    bands: PRICE_BANDS.flatMap((band, at) => (isWithin(row.price, band) ? String(at) : [])),
    ratings: MIN_RATINGS.filter((least) => ratingOf(row).rating >= Number(least)),
    isMadeToOrder: row.leadDays !== null,
    isPersonalisable: row.isPersonalisable,
  };
  const key = JSON.stringify(kind);
  if (!known.has(key)) known.set(key, kind);
  return known.get(key) ?? kind;
}
