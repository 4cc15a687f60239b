import { eq, lt } from 'drizzle-orm';
import { DAY } from '../../../contract/calendar';
import type { Language } from '../../../contract/languages';
import type { SnapshotRequest } from '../../../contract/requests/snapshots';
import { SNAPSHOT } from '../../../contract/snapshots';
import type { Snapshot } from '../../../contract/wire/support';
import type { Ticket } from '../../../contract/wire/tickets';
import { inTransaction, type Context } from '../../context';
import { notFound } from '../../refusals';
import type { UserRow } from '../accounts/tables';
import { snapshots, tickets } from './tables';
import { openTicket } from './tickets';
import { seenBy } from './views';

const SUBJECT_LENGTH = 60;

function subjectOf(message: string): string {
  const letters = [...message.replace(/\s+/g, ' ')];
  const start = letters.slice(0, SUBJECT_LENGTH).join('');
  return letters.length > SUBJECT_LENGTH ? `${start.replace(/ \S*$/, '')}…` : start;
}

/** Opens a ticket that holds what the sender's browser recorded. */
export const reportProblem = (
  ctx: Context,
  user: UserRow | null,
  { snapshot, ...typed }: SnapshotRequest,
  language: Language,
): Promise<Ticket> =>
  inTransaction(ctx, async (ctx) => {
    const request = { ...typed, topic: 'problem', subject: subjectOf(typed.message) } as const;
    const ticket = await openTicket(ctx, user, request, language);
    await ctx.db
      .insert(snapshots)
      .values({ ticketId: ticket.id, content: JSON.stringify(snapshot), at: ctx.clock.now() });
    return { ...ticket, hasSnapshot: true };
  });

export async function getSnapshot({ db }: Context, user: UserRow, ticketId: string): Promise<Snapshot> {
  const [found] = await db
    .select({ content: snapshots.content })
    .from(snapshots)
    .innerJoin(tickets, eq(tickets.id, snapshots.ticketId))
    .where(seenBy(user, ticketId));
  if (!found) throw notFound('snapshot');
  return JSON.parse(found.content) as Snapshot;
}

export async function forgetOldSnapshots({ db, clock }: Context): Promise<void> {
  await db.delete(snapshots).where(lt(snapshots.at, new Date(clock.now().getTime() - SNAPSHOT.days * DAY)));
}
