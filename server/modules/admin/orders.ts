import { and, desc, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import type { AnyOrderQuery } from '../../../contract/requests/admin';
import type { OrderFile, OrderLead } from '../../../contract/wire/admin';
import type { Page } from '../../../contract/wire/shapes';
import { only } from '../../adapters/database/database';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { users, type UserRow } from '../accounts/tables';
import { artisans } from '../artisans/tables';
import { orders } from '../orders/tables';
import { getOrder } from '../orders/views';
import { paymentAttempts } from '../payments/attempts';
import { orderOfSerial } from '../provenance/pieces';
import { asStored } from './people';
import { orderWords } from './tables';

const buyer = { id: users.id, name: users.name, email: users.email };
const itsBuyer = eq(users.id, orders.buyerId);

export const workshop = { id: artisans.id, name: artisans.name, phone: artisans.phone };

const newestOf = (table: typeof orders | typeof orderWords): SQL[] => [
  desc(table.createdAt),
  desc(table.sequence),
];

/** No character is a wildcard. The index is not asked about an e-mail's domain, which most orders share. */
function hasWord(word: string): SQL {
  const rare = word.replace(/(?<=.{3}@).*/, '').replace(/[\\%_]/g, '\\$&');
  return sql`(${orderWords.words} like lower(${`%${rare}%`}) and strpos(${orderWords.words}, lower(${word})) > 0)`;
}

/** The ids on the page that is asked for, and how many there are in all. */
async function matchingOrders(
  { db }: Context,
  query: AnyOrderQuery,
): Promise<{ ids: string[]; total: number }> {
  const words = asStored(query.q)?.match(/\S+/g);
  const filters = and(
    query.status && eq(orders.status, query.status),
    query.buyer ? eq(orders.buyerId, query.buyer) : undefined,
  );
  if (!words) {
    const rows = await db
      .select({ id: orders.id })
      .from(orders)
      .where(filters)
      .orderBy(...newestOf(orders))
      .limit(query.limit)
      .offset(offsetOf(query));
    return { ids: rows.map(({ id }) => id), total: await db.$count(orders, filters) };
  }

  const bySerial = orderOfSerial(query.q);
  const which = and(
    or(and(...words.map(hasWord)), bySerial && eq(orderWords.orderId, bySerial)),
    filters && inArray(orderWords.orderId, db.select({ id: orders.id }).from(orders).where(filters)),
  );
  const rows = await db
    .select({ id: orderWords.orderId, total: sql`count(*) over ()`.mapWith(Number) })
    .from(orderWords)
    .where(which)
    .orderBy(...newestOf(orderWords))
    .limit(query.limit)
    .offset(offsetOf(query));
  const total = rows[0]?.total ?? (query.page > 1 ? await db.$count(orderWords, which) : 0);
  return { ids: rows.map(({ id }) => id), total };
}

export async function findOrders(ctx: Context, query: AnyOrderQuery): Promise<Page<OrderLead>> {
  const { ids, total } = await matchingOrders(ctx, query);
  const rows = await ctx.db
    .select({ order: orders, buyer })
    .from(orders)
    .innerJoin(users, itsBuyer)
    .where(sql`${orders.id} = any(${sql.param(ids)}::text[])`)
    .orderBy(...newestOf(orders));
  const items = rows.map(({ order, buyer }) => ({
    ...order,
    buyer,
    createdAt: order.createdAt.toISOString(),
  }));
  return pageOf(items, total, query);
}

export async function getOrderFile(ctx: Context, reader: UserRow, id: string): Promise<OrderFile> {
  const order = await getOrder(ctx, reader, id);
  const sellers = order.parcels.map(({ artisan }) => artisan.id);
  return {
    order,
    buyer: only(await ctx.db.select(buyer).from(orders).innerJoin(users, itsBuyer).where(eq(orders.id, id))),
    workshops: await ctx.db.select(workshop).from(artisans).where(inArray(artisans.id, sellers)),
    attempts: await paymentAttempts(ctx, eq(orders.id, id)),
  };
}
