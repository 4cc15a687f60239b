import { asc, desc, eq, inArray, lt, sql } from 'drizzle-orm';
import { dayInIndia } from '../../../contract/calendar';
import type { Paging } from '../../../contract/requests/fields';
import type { MissedSearch } from '../../../contract/wire/search';
import type { Page } from '../../../contract/wire/shapes';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { gathering } from '../../gathering';
import { notFound } from '../../refusals';
import { withMirror } from '../mirror/current';
import { thoseOnSale } from './readings';
import { missedSearches } from './tables';
import { allOf, readQuery } from './terms';
import { wordsOf } from './words';

export const MISSES = { kept: 2000, days: 90, longest: 60 };

/** An e-mail address or UPI id; a PIN code, phone, card or order number; a PAN or GSTIN. */
const isPersonal = (q: string): boolean =>
  /[@＠]/.test(q) || /(\d\D*){5}|[a-z]{5}\d{4}[a-z]/.test(wordsOf(q).join(' '));

async function findsAnything(ctx: Context, q: string): Promise<boolean> {
  const { terms } = await readQuery(ctx, q);
  return terms.length > 0 && (await thoseOnSale(ctx, [allOf(terms)]))(allOf(terms));
}

/** Counts a search that showed nothing, unless its filters were to blame. */
export async function noteMiss(ctx: Context, q: string): Promise<void> {
  const { db, clock } = ctx;
  const words = wordsOf(q).join(' ');
  if (!words || words.length > MISSES.longest || isPersonal(q) || (await findsAnything(ctx, q))) return;
  const lastDay = dayInIndia(clock.now());
  await db
    .insert(missedSearches)
    .values({ words, times: 1, lastDay })
    .onConflictDoUpdate({
      target: missedSearches.words,
      set: { times: sql`${missedSearches.times} + 1`, lastDay },
    });
  // The rarest make room, and never the one just noted, so that a new wish has the chance to be repeated.
  const surplus = db
    .select({ id: missedSearches.id })
    .from(missedSearches)
    .orderBy(desc(eq(missedSearches.words, words)), desc(missedSearches.times), desc(missedSearches.lastDay))
    .offset(MISSES.kept);
  await db.delete(missedSearches).where(inArray(missedSearches.id, surplus));
}

export async function listMisses(market: Context, paging: Paging): Promise<Page<MissedSearch>> {
  const ctx = gathering(await withMirror(market));
  const rows = await ctx.db
    .select()
    .from(missedSearches)
    .orderBy(desc(missedSearches.times), desc(missedSearches.lastDay), asc(missedSearches.words))
    .limit(paging.limit)
    .offset(offsetOf(paging));
  const items = await Promise.all(
    rows.map(async (row) => ({ ...row, isFoundNow: await findsAnything(ctx, row.words) })),
  );
  return pageOf(items, await ctx.db.$count(missedSearches), paging);
}

export async function dismissMiss({ db }: Context, id: string): Promise<void> {
  const deleted = await db.delete(missedSearches).where(eq(missedSearches.id, id)).returning();
  if (deleted.length === 0) throw notFound('search');
}

export async function forgetOldMisses({ db, clock }: Context): Promise<void> {
  await db.delete(missedSearches).where(lt(missedSearches.lastDay, dayInIndia(clock.now(), -MISSES.days)));
}
