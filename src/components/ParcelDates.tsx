import { Alert, AlertTitle } from '@mui/material';
import { CalendarHeart } from 'lucide-react';
import type { ReactElement } from 'react';
import { UNDER_WAY } from '../../contract/parcelMoves';
import type { Parcel } from '../../contract/wire/orders';
import { date, dateRange } from '../lib/format';
import { t } from '../lib/i18n/inner';
import { Fact } from './Fact';

/** A delay, and the day by which the buyer needs it. */
export function ParcelDates({ parcel }: { parcel: Parcel }): ReactElement {
  const { status, delivery, delayedTo, neededBy } = parcel;
  return (
    <>
      {delayedTo && (
        <Alert severity="warning" role="note">
          <AlertTitle>{t.deadlines.delayed(dateRange(delayedTo))}</AlertTitle>
          {t.deadlines.wasPromised(dateRange(delivery))}
        </Alert>
      )}
      {neededBy && UNDER_WAY.includes(status) && (
        <Fact icon={CalendarHeart} title={t.deadlines.needed(date(neededBy))} text={t.deadlines.neededHelp} />
      )}
    </>
  );
}
