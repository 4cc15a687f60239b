import { createHash } from 'node:crypto';
import { lt } from 'drizzle-orm';
import { DAY } from '../../../contract/calendar';
import { inTransaction, type Context } from '../../context';
import { notFound, Refusal } from '../../refusals';
import { noteMilestone } from '../market/milestones';
import { gatewayEvents } from './tables';

/** Well past the day for which the gateway repeats a delivery. */
const REMEMBERED = 30 * DAY;

export interface Delivery {
  body: Buffer;
  signature: string;
  eventId: string;
}

/** Only queues the event, so that the gateway has its answer however long the work takes. */
export async function receiveWebhook(ctx: Context, { body, signature, eventId }: Delivery): Promise<void> {
  const webhooks = ctx.gateway?.webhooks;
  if (!webhooks) throw notFound('webhook');
  if (!webhooks.isSigned(body, signature)) {
    throw new Refusal(400, 'bad_signature', {
      en: 'This webhook is not signed with the market’s secret',
      hi: 'इस वेबहुक पर बाज़ार के सीक्रेट का सिग्नेचर नहीं है',
    });
  }
  await noteMilestone(ctx.db, `webhook ${ctx.gateway?.keyId}`, ctx.clock.now());
  const event = await webhooks.eventIn(body);
  if (!event) return;

  // The signature does not cover the id, so the id alone must not be able to shut another event out.
  const id = createHash('sha256').update(eventId).update(JSON.stringify(event)).digest('hex');
  await inTransaction(ctx, async (ctx) => {
    const [isNew] = await ctx.db
      .insert(gatewayEvents)
      .values({ id, receivedAt: ctx.clock.now() })
      .onConflictDoNothing()
      .returning();
    if (isNew) await ctx.jobs.send(ctx.db, 'gatewayEvent', { event });
  });
}

export async function forgetOldWebhooks({ db, clock }: Context): Promise<void> {
  await db
    .delete(gatewayEvents)
    .where(lt(gatewayEvents.receivedAt, new Date(clock.now().getTime() - REMEMBERED)));
}
