import { sql, type SQL } from 'drizzle-orm';

/** 48 hours from the oldest message that has had no answer. Null while the market owes none. */
export const answerBy = sql`(select min(asked.at) + interval '48 hours' from ticket_messages asked
  where asked.ticket_id = tickets.id and tickets.status = 'open' and not exists (select from ticket_messages reply
    where reply.ticket_id = tickets.id and reply."by" = 'staff' and reply.sequence > asked.sequence))`;

/** One calendar month in India from its opening, until it is closed. Opening it again gives no more time. */
export const settleBy = sql`(case when tickets.status <> 'closed' then (tickets.created_at at time zone 'UTC'
  + interval '330 minutes' + interval '1 month' - interval '330 minutes') at time zone 'UTC' end)`;

export const isOverdue = (now: Date): SQL =>
  sql`(tickets.status in ('open', 'answered') and least(${answerBy}, ${settleBy}) < ${now.toISOString()})`;
