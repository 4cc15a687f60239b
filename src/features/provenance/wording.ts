import type { PieceRecord } from '../../../contract/wire/provenance';
import { date } from '../../lib/format';
import { t } from '../../lib/i18n/t';

export const isMonth = (madeOn: string): boolean => /^\d{4}-\d\d$/.test(madeOn);

export const dayOrMonth = (madeOn: string): string => (isMonth(madeOn) ? t.monthName(madeOn) : date(madeOn));

/** A place that the artisan typed stays as it is. */
export const placeOf = ({ place, maker: { town, state } }: PieceRecord): string =>
  place === `${town}, ${state}` ? `${town}, ${t.state(state)}` : place;
