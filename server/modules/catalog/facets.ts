import { sql, type SQL } from 'drizzle-orm';
import { MIN_RATINGS, PRICE_BANDS } from '../../../contract/filters';
import { sumOf } from '../../../contract/money';
import type { ProductQuery } from '../../../contract/requests/catalog';
import { STATES } from '../../../contract/states';
import type { Facets } from '../../../contract/wire/catalog';
import type { Context } from '../../context';
import { artisans } from '../artisans/tables';
import { itsShop } from './cards';
import { filtersOf, hasStock, inBand, isAmong, isPersonalisable, onlyWithin, shownRating } from './filters';
import { products } from './tables';

/** Crafts and materials are free text, so only the commonest are offered, and those that are chosen. */
export const MOST_OFFERED = 100;

export interface Tally {
  facet: keyof Facets;
  value: string | null;
  count: number;
}

/** A facet counts the pieces that miss no filter but its own. */
const seenBy = (facet: keyof Facets): SQL => sql`misses <@ array[${facet}::text]`;

const tallyBy = (facet: keyof Facets, column: SQL): SQL =>
  sql`select ${facet}::text as facet, ${column} as value, count(*)::int as count
    from pieces where ${seenBy(facet)} group by 2`;

const tallyIf = (facet: keyof Facets, value: string, condition: SQL | undefined): SQL =>
  sql`select ${facet}::text, ${value}::text, count(*)::int from pieces where ${seenBy(facet)} and ${condition}`;

/** Spellings that differ only in case count as one, under the commonest of them. */
const tallyWords = (facet: keyof Facets, words: SQL, chosen: SQL): SQL =>
  sql`(select ${facet}::text, mode() within group (order by word collate "C"), count(distinct sequence)::int
    from pieces, unnest(${words}) word where ${seenBy(facet)} and word <> ''
    group by lower(word) order by bool_or(${chosen}) desc, 3 desc, lower(word) limit ${MOST_OFFERED})`;

async function tallies({ db }: Context, scope: SQL | undefined, query: ProductQuery): Promise<Tally[]> {
  const misses = Object.entries(filtersOf(query)).flatMap(([facet, passes]) =>
    passes ? sql`case when not (${passes}) then ${facet}::text end` : [],
  );
  const parts = [
    tallyBy('category', sql`category`),
    tallyBy('state', sql`state`),
    tallyBy('deliversTo', sql`only_within`),
    tallyWords('craft', sql`array[craft]`, isAmong(sql`word`, query.craft ?? [])),
    tallyWords('material', sql`materials`, isAmong(sql`word`, query.material ?? [])),
    ...PRICE_BANDS.map((band, at) => tallyIf('price', String(at), inBand(sql`price`, band))),
    ...MIN_RATINGS.map((least) => tallyIf('minRating', least, sql`rating >= ${least}`)),
    tallyIf('inStock', '', sql`has_stock`),
    tallyIf('readyToShip', '', sql`has_stock and lead_days is null`),
    tallyIf('personalisable', '', sql`is_personalisable`),
  ];
  const { rows } = (await db.execute(sql`with pieces as materialized (
      select ${products.sequence}, ${products.category}, ${products.materials}, ${products.price},
        ${products.leadDays}, ${artisans.craft}, ${artisans.state}, ${onlyWithin} as only_within,
        ${shownRating} as rating, ${hasStock} as has_stock, ${isPersonalisable} as is_personalisable,
        array_remove(array[${sql.join(misses, sql`, `)}]::text[], null) as misses
      from ${products} join ${artisans} on ${itsShop} where ${scope}
    ) ${sql.join(parts, sql` union all `)}`)) as { rows: Tally[] };
  return rows;
}

const byName = (a: { value: string }, b: { value: string }) => a.value.localeCompare(b.value, 'en');

export function facetsFrom(all: Tally[]): Facets {
  const valuesOf = (name: keyof Facets) =>
    all.flatMap(({ facet, value, count }) => (facet === name && value ? { value, count } : [])).sort(byName);
  const countOf = (name: keyof Facets, ...values: (string | null)[]) =>
    sumOf(all, ({ facet, value, count }) => (facet === name && values.includes(value) ? count : 0));
  return {
    category: valuesOf('category'),
    craft: valuesOf('craft'),
    material: valuesOf('material'),
    state: valuesOf('state'),
    price: PRICE_BANDS.map((band, at) => ({ ...band, count: countOf('price', String(at)) })),
    minRating: MIN_RATINGS.map((value) => ({ value, count: countOf('minRating', value) })),
    deliversTo: STATES.map((value) => ({ value, count: countOf('deliversTo', value, null) })),
    inStock: countOf('inStock', ''),
    readyToShip: countOf('readyToShip', ''),
    personalisable: countOf('personalisable', ''),
  };
}

/** Counts every facet in one statement. `scope` is what the query asks for apart from its filters. */
export const facetsOf = async (ctx: Context, scope: SQL | undefined, query: ProductQuery): Promise<Facets> =>
  facetsFrom(await tallies(ctx, scope, query));
