import { eq } from 'drizzle-orm';
import { dayInIndia } from '../../../contract/calendar';
import { arrivalFrom } from '../../../contract/workbench';
import type { Context } from '../../context';
import { parcels, type ParcelRow } from './tables';

/** Records that a commissioned piece was shown finished, taken back for a change, or approved. */
export async function markShowing(
  { db }: Context,
  { id }: ParcelRow,
  marks: Partial<Pick<ParcelRow, 'shownAt' | 'approvedAt'>>,
): Promise<void> {
  await db.update(parcels).set(marks).where(eq(parcels.id, id));
}

/** After a wait for the buyer, the artisan has at least so many days from today. */
export async function allowDays({ db, clock }: Context, parcel: ParcelRow, days: number): Promise<void> {
  const { from, to } = arrivalFrom(dayInIndia(clock.now(), days));
  if (from <= parcel.deliveryFrom) return;
  await db.update(parcels).set({ deliveryFrom: from, deliveryTo: to }).where(eq(parcels.id, parcel.id));
}
