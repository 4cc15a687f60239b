import { sql, type SQL } from 'drizzle-orm';
import type { Rows } from '../../adapters/database/database';
import { gathered } from '../../gathering';
import { artisans } from '../artisans/tables';
import { itsShop, onSale } from '../catalog/cards';
import { products } from '../catalog/tables';
import type { Browsing } from '../mirror/current';
import type { Spelling } from './spelling';

/** One thing that a typed word may stand for. A piece must have all of its words. */
export interface Reading {
  words: Spelling[];
  worth: number;
  /** The weights of the fields that it may be in. Any, if left out. */
  within?: string;
}

/** In the syntax of a tsquery. A stem has no quote or backslash to escape. */
export const lexemesOf = ({ words, within }: Reading): string[] =>
  words.map(({ stem }) => `'${stem}'${within ? `:${within}` : ''}`);

const anyOf = (readings: Reading[]): string =>
  `(${readings.map((reading) => lexemesOf(reading).join(' & ')).join(' | ')})`;

/** A piece answers it if, in each of its lists, it answers one of the readings. */
export type Ask = Reading[][];

const queryOf = (ask: Ask): string => ask.map(anyOf).join(' & ');

export const has = (ask: Ask): SQL => sql`${products.search} @@ ${queryOf(ask)}::tsquery`;

/** The best of those that ask for the same, best first. */
export function distinct(readings: Reading[]): Reading[] {
  const best = new Map<string, Reading>();
  for (const reading of readings.toSorted((a, b) => b.worth - a.worth)) {
    if (!best.has(anyOf([reading]))) best.set(anyOf([reading]), reading);
  }
  return [...best.values()];
}

const onSaleInDatabase = gathered(async ({ db }, all: Ask[][]) => {
  // Unless it is materialized, the planner hopes for an early hit, and reads every piece for a word that none has.
  const checks = all.flat().map(
    (ask) => sql`select ${queryOf(ask)}::text as query where exists (
      with found as materialized (select from ${products} join ${artisans} on ${itsShop} where ${has(ask)} and ${onSale})
      select from found)`,
  );
  const { rows } = (await db.execute(sql.join(checks, sql` union all `))) as Rows;
  const found = new Set((rows as { query: string }[]).map(({ query }) => query));
  return () => (ask: Ask) => found.has(queryOf(ask));
});

/** Finds out which of these find a piece on sale. Ask the result about these only. */
export async function thoseOnSale(ctx: Browsing, asks: Ask[]): Promise<(ask: Ask) => boolean> {
  const { mirror } = ctx;
  if (mirror) return (ask) => mirror.finds(ask);
  return asks.length === 0 ? () => false : onSaleInDatabase(ctx, asks);
}
