import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Connection } from './adapters/database/database';
import type { Context } from './context';
import { drawRemainingPictures } from './demo/darkroom';
import { forgetExpiredLinks } from './modules/accounts/links';
import { forgetEndedSessions } from './modules/accounts/sessions';
import { DEADLINES } from './modules/clock/deadlines';
import { issueCommissionInvoices } from './modules/documents/commission';
import { removeErasedPictures } from './modules/images/images';
import { forgetOldIncidents } from './modules/incidents/incidents';
import { forgetUnusedInvitations } from './modules/invitations/invitations';
import { sendDueMail } from './modules/mail/delivery';
import { forgetOldChanges } from './modules/mirror/changes';
import { withMirror } from './modules/mirror/current';
import { followUpDisputes } from './modules/payments/chargebacks';
import { takeGatewayEvents } from './modules/payments/events';
import { collectLatePayments } from './modules/payments/sweeps';
import { forgetOldWebhooks } from './modules/payments/webhooks';
import { followUpRefunds, sendDueRefunds } from './modules/refunds/sending';
import { forgetOldMisses } from './modules/search/misses';
import { recountWords } from './modules/search/vocabulary';
import { forgetOldTries } from './modules/throttles/throttles';
import { forgetOldSnapshots } from './modules/tickets/snapshots';
import { fetchDuePictures } from './modules/transfer/pictureJob';
import { takeTurn } from './modules/turns/turns';
import { tellOfRestocks, watchRestocks } from './modules/wishlist/restock';

const SECOND = 1000;
const HOUR = 3600 * SECOND;

/** Starts the work that no request asks for. Each task is safe on several servers at once. Returns its stop. */
export function startBackground(ctx: Context, connection: Connection): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  // Every task waits on it, and Node would take more than ten for a leak.
  setMaxListeners(0, signal);

  const failed = (task: string) => (err: unknown) => ctx.log.error({ err, task }, 'background work failed');

  async function repeat(task: string, pause: number, work: () => Promise<void>): Promise<void> {
    while (await sleep(pause, true, { signal }).catch(() => false)) {
      await work().catch(failed(task));
    }
  }

  /** For work that gains nothing from a second server, and would cost twice as much. */
  const inTurns = (task: string, pause: number, work: () => Promise<void>): Promise<void> =>
    repeat(task, Math.min(pause / 2, 60 * SECOND), async () => {
      if (await takeTurn(ctx, task, pause)) await work();
    });

  const running = [
    ...DEADLINES.map(({ task, seconds, isInTurns, work }) =>
      (isInTurns ? inTurns : repeat)(task, seconds * SECOND, () => work(ctx, signal)),
    ),
    repeat('refunds', SECOND, () => sendDueRefunds(ctx, signal)),
    repeat('webhooks', SECOND, () => takeGatewayEvents(ctx, signal)),
    repeat('mail', SECOND, () => sendDueMail(ctx, signal)),
    repeat('erased pictures', 10 * SECOND, () => removeErasedPictures(ctx)),
    repeat('imported pictures', 2 * SECOND, () => fetchDuePictures(ctx, signal)),
    repeat('mirror', 60 * SECOND, async () => void (await withMirror(ctx))),
    repeat('late payments', 60 * SECOND, () => collectLatePayments(ctx, signal)),
    // pg-boss does this by a timer that starts anew with the process, so frequent restarts would put it off for good.
    inTurns('abandoned jobs', 60 * SECOND, () => ctx.jobs.reclaim('overdue')),
    inTurns('refunds under way', 600 * SECOND, () => followUpRefunds(ctx, signal)),
    inTurns('open disputes', HOUR, () => followUpDisputes(ctx, signal)),
    repeat('back in stock', 10 * SECOND, watchRestocks(ctx, signal)),
    inTurns('commission invoices', 600 * SECOND, () => issueCommissionInvoices(ctx)),
    inTurns('housekeeping', HOUR, async () => {
      await forgetEndedSessions(ctx);
      await forgetExpiredLinks(ctx);
      await forgetOldTries(ctx);
      await forgetOldWebhooks(ctx);
      await forgetUnusedInvitations(ctx);
      await forgetOldMisses(ctx);
      await forgetOldChanges(ctx);
      await forgetOldIncidents(ctx);
      await forgetOldSnapshots(ctx);
      await tellOfRestocks(ctx, signal);
      await recountWords(ctx);
    }),
    repeat('tidying', 60 * SECOND, async () => connection.tidy?.()),
  ];
  if (ctx.settings.demo) running.push(drawRemainingPictures(ctx, signal).catch(failed('demo pictures')));

  return async () => {
    stopping.abort();
    await Promise.all(running);
  };
}
