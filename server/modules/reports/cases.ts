import { and, desc, eq, inArray, isNotNull, isNull, sql, type SQL } from 'drizzle-orm';
import type { Reportable } from '../../../contract/moderation';
import type { CaseQuery } from '../../../contract/requests/reports';
import type { Case } from '../../../contract/wire/reports';
import type { Page } from '../../../contract/wire/shapes';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { users } from '../accounts/tables';
import { artisans } from '../artisans/tables';
import { itsShop } from '../catalog/cards';
import { products } from '../catalog/tables';
import { reviews } from '../reviews/tables';
import { REPORTED, reports } from './tables';

const TABLES = { product: products, review: reviews };
const piece = { id: products.id, title: products.title, image: sql<string | null>`${products.images}[1]` };

const firstReport = (of: Reportable): SQL =>
  sql.raw(`(select min(sequence) from reports where is_open and ${of}_id = ${of}s.id)`);

const isReported = (of: Reportable): SQL =>
  sql.raw(`${of}s.id = any(array(select distinct ${of}_id from reports where is_open))`);

const matching = (of: Reportable, hidden = false): SQL | undefined =>
  and(
    hidden ? isNotNull(TABLES[of].hiddenReason) : isReported(of),
    of === 'product' ? isNull(products.deletedAt) : undefined,
  );

export const countCases = ({ db }: Context, of: Reportable, hidden?: boolean): Promise<number> =>
  db.$count(TABLES[of], matching(of, hidden));

function findCases({ db }: Context, query: CaseQuery): Promise<Omit<Case, 'of' | 'reports'>[]> {
  const { of, hidden, limit } = query;
  const { id, images, hiddenReason, sequence } = TABLES[of];
  const common = { id, images, hiddenReason, piece };
  const order = hidden ? desc(sequence) : firstReport(of);
  if (of === 'product') {
    const owner = { id: artisans.id, name: artisans.name };
    return db
      .select({ ...common, owner, text: products.description, rating: sql<null>`null` })
      .from(products)
      .innerJoin(artisans, itsShop)
      .where(matching(of, hidden))
      .orderBy(order)
      .limit(limit)
      .offset(offsetOf(query));
  }
  return db
    .select({
      ...common,
      owner: { id: users.id, name: users.name },
      text: reviews.comment,
      rating: reviews.rating,
    })
    .from(reviews)
    .innerJoin(products, eq(products.id, reviews.productId))
    .innerJoin(users, eq(users.id, reviews.authorId))
    .where(matching(of, hidden))
    .orderBy(order)
    .limit(limit)
    .offset(offsetOf(query));
}

/** What was reported first comes first. */
export async function listCases(ctx: Context, query: CaseQuery): Promise<Page<Case>> {
  const { of, hidden } = query;
  const cases = await findCases(ctx, query);
  const ids = cases.map(({ id }) => id);
  const open = await ctx.db
    .select({ report: reports, caseId: REPORTED[of], by: { id: users.id, name: users.name } })
    .from(reports)
    .innerJoin(users, eq(users.id, reports.reporterId))
    .where(and(eq(reports.isOpen, true), inArray(REPORTED[of], ids)))
    .orderBy(reports.sequence);
  const items = cases.map((one) => ({
    ...one,
    of,
    reports: open
      .filter(({ caseId }) => caseId === one.id)
      .map(({ report, by }) => ({ ...report, by, at: report.createdAt.toISOString() })),
  }));
  return pageOf(items, await countCases(ctx, of, hidden), query);
}
