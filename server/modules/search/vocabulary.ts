import { arrayOverlaps, desc, like, or, sql } from 'drizzle-orm';
import { only, type Rows } from '../../adapters/database/database';
import { inTransaction, type Context } from '../../context';
import { gathered } from '../../gathering';
import { guessKeys, kinKeys, spellingOf, type Spelling } from './spelling';
import { searchWords } from './tables';

const LOCK = sql`hashtext('search words')`;

/** Adds the words that are new, each with the number of pieces that bring it. Call it in their transaction. */
export async function learnWords({ db }: Context, uses: Map<string, number>): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock_shared(${LOCK})`);
  const known = await db
    .select({ word: searchWords.word })
    .from(searchWords)
    .where(sql`${searchWords.word} = any(${sql.param([...uses.keys()])}::text[])`);
  const old = new Set(known.map(({ word }) => word));
  const rows = [...uses]
    .filter(([word]) => !old.has(word))
    .map(([word, uses]) => {
      const spelling = spellingOf(word);
      const keys = [...new Set([...kinKeys(spelling), ...guessKeys(spelling)])];
      return { word, stem: spelling.stem, plain: spelling.plain, keys, uses };
    });
  if (rows.length === 0) return;
  await db.execute(sql`insert into ${searchWords}
    select * from json_populate_recordset(null::${searchWords}, ${JSON.stringify(rows)}::text::json)`);
}

const commonestFirst = [desc(searchWords.uses), sql`${searchWords.word} collate "C"`];

/** They may be of drafts, or of pieces that are gone: show none before finding it on sale. */
export const wordsWithKeys = gathered(async ({ db }, all: string[][]) => {
  const wanted = [...new Set(all.flat())];
  if (wanted.length === 0) return () => [];
  const rows = await db
    .select({ word: searchWords.word, keys: searchWords.keys })
    .from(searchWords)
    .where(arrayOverlaps(searchWords.keys, wanted))
    .orderBy(...commonestFirst);
  return (keys): Spelling[] =>
    rows.filter((row) => row.keys.some((key) => keys.includes(key))).map(({ word }) => spellingOf(word));
});

const MOST_COMPLETIONS = 12;

/** The commonest words that begin so, as written or by sound. */
export const wordsBeginning = gathered(async ({ db }, all: Spelling[]) => {
  const lists = all.map(({ word, plain }, at) => {
    const asWritten = like(searchWords.word, `${word}%`);
    return sql`array${db
      .select({ word: searchWords.word })
      .from(searchWords)
      .where(or(asWritten, plain.length >= 3 ? like(searchWords.plain, `${plain}%`) : undefined))
      .orderBy(desc(asWritten), ...commonestFirst)
      .limit(MOST_COMPLETIONS)} as ${sql.identifier(String(at))}`;
  });
  const { rows } = (await db.execute(sql`select ${sql.join(lists, sql`, `)}`)) as Rows;
  const found = only(rows as Record<number, string[]>[]);
  return (typed) => (found[all.indexOf(typed)] ?? []).map((word) => spellingOf(word));
});

/** Counts each word's pieces again, and forgets a word that has none, such as the name of an erased shop. */
export const recountWords = (ctx: Context): Promise<void> =>
  inTransaction(ctx, async ({ db }) => {
    // A listing that is being written relies on words that this could not yet see it use. The next run will do.
    const { rows } = (await db.execute(sql`select where pg_try_advisory_xact_lock(${LOCK})`)) as Rows;
    if (rows.length === 0) return;
    await db.execute(sql`
      with counted as (select word, ndoc from ts_stat('select search from products where deleted_at is null', 'abc')),
      forgotten as (delete from search_words where not exists (select from counted where counted.word = stem))
      update search_words set uses = ndoc from counted where counted.word = stem and uses <> ndoc`);
  });
