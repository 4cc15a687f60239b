/** A piece passes one of these if it has any of the chosen values. */
export const LISTED_FILTERS = ['category', 'craft', 'material', 'state'] as const;
export type ListedFilter = (typeof LISTED_FILTERS)[number];

export const SWITCHED_FILTERS = ['inStock', 'readyToShip', 'personalisable'] as const;

/** The values that one listed filter takes at once. */
export const MOST_CHOSEN = 50;

export const MIN_RATINGS = ['4.5', '4', '3'] as const;

export interface PriceBand {
  minPrice?: number;
  maxPrice?: number;
}

/** Both ends are included, so a price on a boundary is in two bands. */
export const PRICE_BANDS: PriceBand[] = [
  { maxPrice: 1000_00 },
  { minPrice: 1000_00, maxPrice: 2500_00 },
  { minPrice: 2500_00, maxPrice: 5000_00 },
  { minPrice: 5000_00, maxPrice: 10_000_00 },
  { minPrice: 10_000_00 },
];
