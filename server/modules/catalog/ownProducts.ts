import { and, asc, desc, eq, isNull, sql, type SQL } from 'drizzle-orm';
import type { OwnSort } from '../../../contract/choices';
import type { OwnProductQuery } from '../../../contract/requests/catalog';
import type { ProductPage } from '../../../contract/wire/catalog';
import { mentions } from '../../adapters/database/matching';
import type { Context } from '../../context';
import { pageOfCards } from './search';
import { products } from './tables';

const itsStocks = sql`from stocks where stocks.id in
  (select variant.stock_id from variants variant where variant.product_id = products.id and variant.removed_at is null)`;

/** Published, with some variant that is sold out or nearly so. */
const isRunningLow = (artisanId: string): SQL => sql`(${products.status} = 'active' and ${products.id} in (
  select variant.product_id from stocks join variants variant on variant.stock_id = stocks.id
  where stocks.artisan_id = ${artisanId} and stocks.is_low and variant.removed_at is null))`;

const hasCut = sql`exists (select from variants variant
  where variant.product_id = products.id and variant.removed_at is null and variant.cut_until is not null)`;

const SORTED_BY: Record<OwnSort, SQL> = {
  createdAt: sql`${products.createdAt}`,
  title: sql`lower(${products.title})`,
  price: sql`${products.price}`,
  stock: sql`(select sum(stocks.available) ${itsStocks})`,
};

export const ownMatching = (
  artisanId: string,
  { q, status, lowStock, cut }: Partial<OwnProductQuery>,
): SQL | undefined =>
  and(
    eq(products.artisanId, artisanId),
    isNull(products.deletedAt),
    mentions(q, products.title, products.tags, products.materials),
    status && eq(products.status, status),
    lowStock ? isRunningLow(artisanId) : undefined,
    cut ? hasCut : undefined,
  );

export function ownOrder({ sort = 'createdAt', order }: OwnProductQuery): SQL[] {
  const direction = order === 'asc' ? asc : desc;
  return [direction(SORTED_BY[sort]), direction(products.sequence)];
}

export const listOwnProducts = (
  ctx: Context,
  artisanId: string,
  query: OwnProductQuery,
): Promise<ProductPage> => pageOfCards(ctx, ownMatching(artisanId, query), ownOrder(query), query);
