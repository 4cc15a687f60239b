import type { Server } from '../lib/programs';
import type { Choice, Piece } from '../market/catalogue';

export const PAGE = 24;

export interface Listing {
  page: number;
  order: 'usual' | 'cheapest' | 'dearest';
}

export interface Purchase {
  piece: Piece;
  variant: Choice;
}

/** The same five things, each done in a shop's own way. Each checks its answers, and throws at a wrong one. */
export interface Shop {
  list(listing: Listing): Promise<unknown>;
  product(piece: Piece): Promise<unknown>;
  search(words: string): Promise<unknown>;
  /** By somebody whose cart is empty. */
  add(purchase: Purchase): Promise<unknown>;
  /** From an empty cart to a paid order. */
  checkout(purchase: Purchase): Promise<unknown>;
}

export interface Contender {
  /** Loads its catalogue, unless an earlier run has. Returns the database's name. */
  prepare(): Promise<string>;
  open(databaseUrl: string): Promise<{ server: Server; shop: Shop; audit?: () => Promise<void> }>;
}

export function isInOrder(prices: number[], order: Listing['order']): boolean {
  const sign = { usual: 0, cheapest: 1, dearest: -1 }[order];
  return prices.every((price, at) => sign * (price - (prices[at - 1] ?? price)) >= 0);
}
