import type { Market } from './market';
import { withDatabase } from './records';

// The foreign keys and triggers would refuse all of this.
const HARM = `set session_replication_role = replica;
  delete from orders where id = (select min(id) from orders);
  delete from payments where id = (select min(id) from payments);
  update payments set created_at = now() where id in (select id from payments order by created_at limit 3);
  update stocks set available = available + 1 where id = (select min(id) from stocks)`;

/** Does the harm that the checks look for, to show that they find it. */
export async function sabotage(market: Market): Promise<void> {
  const { razorpay, mail } = market;
  await withDatabase(market, ({ executeSql }) => executeSql(HARM));
  razorpay.refunds.push(...razorpay.refunds.slice(0, 1));
  mail.received.shift();
}
