import type { Status } from '../../../contract/parcelMoves';
import type { PieceStanding } from '../../../contract/provenance';
import type { PieceRow } from './tables';

/** How a line's pieces have fared. */
export interface Tally {
  status: Status;
  /** How many were sent, or are still to be. */
  units: number;
  returned: number;
  /** Of the returned ones, how many the artisan has yet to name. */
  unnamed: number;
}

const OF_THE_PARCEL: Partial<Record<Status, PieceStanding>> = {
  confirmed: 'in_workshop',
  in_making: 'in_workshop',
  cancelled: 'void',
  returned_to_sender: 'undelivered',
  lost: 'lost',
};

export function standingOf({ unit, isNamed }: PieceRow, tally: Tally): PieceStanding {
  if (unit > tally.units) return 'void';
  if (isNamed || tally.returned >= tally.units) return 'returned';
  return OF_THE_PARCEL[tally.status] ?? (tally.unnamed > 0 ? 'maybe_returned' : 'sent');
}
