import { asc, desc, sql, type SQL } from 'drizzle-orm';
import { products } from '../catalog/tables';
import { FIELD_WORTH, FILLER_WORTH, STEPS_OF_SCORE } from './fields';
import { has, lexemesOf, type Reading } from './readings';
import { allOf, asTyped, type Query } from './terms';

/** What a shopper's words ask of the products table. */
export interface Match {
  where: SQL;
  /** Best first. */
  order: SQL[];
}

const { A, B, C, D } = FIELD_WORTH;
const WEIGHTS = sql.raw(`'{${[D, C, B, A].join()}}'::float4[]`);

const scoreOf = (reading: Reading): SQL =>
  sql`${reading.worth}::float4 * ts_rank(${WEIGHTS}, ${products.search}, ${lexemesOf(reading).join(' | ')}::tsquery)`;

const sum = (parts: SQL[]): SQL => sql`(${sql.join(parts, sql` + `)})`;

export function matchFor({ terms, fillers }: Query): Match {
  if (terms.length === 0) return { where: sql`false`, order: [] };
  const exact = terms.map(({ typed }) => sql`(${has([[asTyped(typed)]])})::int`);
  const scores = [
    ...terms.map(({ readings }) => sql`greatest(${sql.join(readings.map(scoreOf), sql`, `)})`),
    ...fillers.map((filler) => scoreOf({ words: [filler], worth: FILLER_WORTH })),
  ];
  return {
    where: has(allOf(terms)),
    // Of two titles with the same words, the shorter is more about them.
    order: [
      desc(sum(exact)),
      desc(sql`round(${sum(scores)} * ${STEPS_OF_SCORE}::float8)`),
      asc(sql`length(${products.title})`),
    ],
  };
}
