import { and, desc, eq, inArray, or, sql } from 'drizzle-orm';
import type { AnyOrderQuery } from '../../../contract/requests/admin';
import type { OrderFile, OrderLead } from '../../../contract/wire/admin';
import type { Page } from '../../../contract/wire/shapes';
import { only } from '../../adapters/database/database';
import { mentions } from '../../adapters/database/matching';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { users, type UserRow } from '../accounts/tables';
import { artisans } from '../artisans/tables';
import { orders } from '../orders/tables';
import { getOrder } from '../orders/views';
import { paymentAttempts } from '../payments/attempts';
import { holdsSerial } from '../provenance/pieces';
import { asStored } from './people';

const buyer = { id: users.id, name: users.name, email: users.email };
const itsBuyer = eq(users.id, orders.buyerId);

export const workshop = { id: artisans.id, name: artisans.name, phone: artisans.phone };

export async function findOrders({ db }: Context, query: AnyOrderQuery): Promise<Page<OrderLead>> {
  const account = sql`(select concat_ws(' ', name, email, phone) from users buyer where buyer.id = orders.buyer_id)`;
  const addressee = ['name', 'phone'].map((part) => sql`${orders.address} ->> ${part}::text`);
  const which = and(
    or(mentions(asStored(query.q), orders.number, account, ...addressee), holdsSerial(query.q)),
    query.status && eq(orders.status, query.status),
    query.buyer ? eq(orders.buyerId, query.buyer) : undefined,
  );
  const rows = await db
    .select({ order: orders, buyer })
    .from(orders)
    .innerJoin(users, itsBuyer)
    .where(which)
    .orderBy(desc(orders.createdAt), desc(orders.sequence))
    .limit(query.limit)
    .offset(offsetOf(query));
  const items = rows.map(({ order, buyer }) => ({
    ...order,
    buyer,
    createdAt: order.createdAt.toISOString(),
  }));
  return pageOf(items, await db.$count(orders, which), query);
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
