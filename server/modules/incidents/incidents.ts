import { desc, eq, lt, lte, or, sql } from 'drizzle-orm';
import { DAY } from '../../../contract/calendar';
import { referenceIn } from '../../../contract/references';
import type { SearchQuery } from '../../../contract/requests/admin';
import type { Page } from '../../../contract/wire/shapes';
import type { Incident } from '../../../contract/wire/support';
import { mentions } from '../../adapters/database/matching';
import { offsetOf, pageOf } from '../../adapters/database/paging';
import type { Context } from '../../context';
import { users } from '../accounts/tables';
import { incidents } from './tables';

export const KEPT = { days: 30, most: 50_000 };

export async function listIncidents({ db }: Context, query: SearchQuery): Promise<Page<Incident>> {
  const reference = referenceIn(query.q ?? '');
  const which = reference
    ? eq(incidents.reference, reference)
    : mentions(query.q, incidents.reference, incidents.route, incidents.code, incidents.cause);
  const rows = await db
    .select({ incident: incidents, user: { id: users.id, name: users.name } })
    .from(incidents)
    .leftJoin(users, eq(users.id, incidents.userId))
    .where(which)
    .orderBy(desc(incidents.sequence))
    .limit(query.limit)
    .offset(offsetOf(query));
  const items = rows.map(({ incident, user }) => ({ ...incident, user, at: incident.at.toISOString() }));
  return pageOf(items, await db.$count(incidents, which), query);
}

export async function forgetOldIncidents({ db, clock }: Context): Promise<void> {
  await db
    .delete(incidents)
    .where(
      or(
        lt(incidents.at, new Date(clock.now().getTime() - KEPT.days * DAY)),
        lte(incidents.sequence, sql`(select max(sequence) - ${KEPT.most} from ${incidents})`),
      ),
    );
}
