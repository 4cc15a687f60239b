export interface Plan {
  products: number;
  artisans: number;
  /** Listings of the first artisan, whose shop is far the largest. */
  large: number;
  shoppers: number;
  orders: number;
}

/** Everything grows with the catalogue, unless it is given. */
export const planFor = (products: number, given: Partial<Plan> = {}): Plan => ({
  products,
  artisans: given.artisans ?? Math.max(2, Math.ceil(products / 50)),
  large: given.large ?? Math.ceil(products / 20),
  shoppers: given.shoppers ?? Math.ceil(products / 2),
  orders: given.orders ?? Math.ceil(products / 2),
});

/** So many of the shoppers, from the first on, start with an empty cart. */
export const withEmptyCarts = (shoppers: number): number => Math.ceil(0.9 * shoppers);

export const PASSWORD = 'karigar-bench';

/** Each kind is numbered from 1. */
export const emailOf = (kind: 'admin' | 'artisan' | 'shopper', number: number): string =>
  `${kind}${number}@bench.test`;

/** Everybody is signed in already, so that a crowd needs no hashing of passwords. */
export const tokenOf = (email: string): string => `session-of-${email.split('@')[0]}`;
