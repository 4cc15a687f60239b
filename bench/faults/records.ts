import type { Connection } from '../../server/adapters/database/database';
import { openContext } from '../../server/openContext';
import { readSettings } from '../../server/settings';
import type { Market } from './market';

export interface Stored {
  orders: { id: string; number: string; status: string }[];
  payments: { orderId: string; paymentId: string; amount: number; applied: boolean; at: number }[];
  refunds: { orderId: string; amount: number; status: string }[];
  stock: { id: string; stock: number }[];
  letters: { id: string; status: string }[];
}

const QUERIES: Record<keyof Stored, string> = {
  orders: 'select id, number, status from orders',
  payments: `select order_id "orderId", gateway_payment_id "paymentId", amount::int, applied,
    date_part('epoch', created_at) * 1000 as at from payments`,
  refunds: 'select order_id "orderId", amount::int, status from refunds',
  stock: `select product_id as id, sum(available)::int as stock from variants join stocks on stocks.id = stock_id
    group by 1`,
  letters: 'select id, status from outbox',
};

/** The server must have stopped, as the embedded database admits one process. */
export async function withDatabase<T>(
  { settings }: Market,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  const { connection, close } = await openContext(readSettings(settings));
  return work(connection).finally(close);
}

export const readStored = (market: Market): Promise<Stored> =>
  withDatabase(market, async ({ executeSql }) => {
    const tables: [string, unknown[]][] = [];
    for (const [name, query] of Object.entries(QUERIES)) tables.push([name, (await executeSql(query)).rows]);
    return Object.fromEntries(tables) as unknown as Stored;
  });
