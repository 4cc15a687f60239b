import { and, eq, inArray, ne } from 'drizzle-orm';
import { dayInIndia } from '../../../contract/calendar';
import type { ShownCredential } from '../../../contract/wire/provenance';
import type { Context } from '../../context';
import { credentials, type CredentialRow } from './tables';

export const shownView = (
  { id, kind, craft, holder, status, decidedAt, validUntil }: CredentialRow,
  now: Date,
): ShownCredential => ({
  ...{ id, kind, craft, holder },
  checkedOn: status === 'checked' && decidedAt ? dayInIndia(decidedAt) : null,
  lapsedOn: validUntil && validUntil < dayInIndia(now) ? validUntil : null,
});

/** All but the rejected ones. With a category, only those that cover it. */
export async function claimedCredentials(
  { db, clock }: Context,
  artisanId: string,
  category?: string,
): Promise<ShownCredential[]> {
  const rows = await db
    .select()
    .from(credentials)
    .where(
      and(
        eq(credentials.artisanId, artisanId),
        ne(credentials.status, 'rejected'),
        category === undefined ? undefined : inArray(credentials.category, ['', category]),
      ),
    )
    .orderBy(credentials.sequence);
  return rows.map((row) => shownView(row, clock.now()));
}

/** What may help to sell: checked, and still in force. */
export const checkedCredentials = async (
  ctx: Context,
  artisanId: string,
  category?: string,
): Promise<ShownCredential[]> =>
  (await claimedCredentials(ctx, artisanId, category)).filter(
    ({ checkedOn, lapsedOn }) => checkedOn && !lapsedOn,
  );
