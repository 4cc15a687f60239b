import { CalendarCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { QueuedParcel } from '../../../contract/wire/workbench';
import { LIVE } from '../../api/orders';
import { useListQueueQuery } from '../../api/workbench';
import { Named, Records, type Column } from '../../components/Records';
import { ToneChip } from '../../components/StatusChip';
import { date, shortDate } from '../../lib/format';
import { bench } from '../../lib/i18n/queue';
import { t } from '../../lib/i18n/inner';
import { useUrlState } from '../../lib/url';
import { DaysLeftButton } from './DaysLeftButton';

const says = bench.queue;
const TONES = { on_time: 'success', due: 'primary', at_risk: 'warning', missed: 'error' } as const;

const isUnpaid = ({ status }: QueuedParcel): boolean => status === 'pending_payment';

const COLUMNS: Column<QueuedParcel>[] = [
  {
    label: says.order,
    cell: (parcel) => (
      <Named
        name={parcel.number}
        href={isUnpaid(parcel) ? null : `/artisan/orders?search=${parcel.number}`}
        note={parcel.contents}
      />
    ),
  },
  {
    label: says.work,
    width: 190,
    cell: ({ daysLeft, nextDay, leavesOn }) =>
      nextDay ? (
        <Named name={says.daysLeft(daysLeft)} note={says.between(shortDate(nextDay), shortDate(leavesOn))} />
      ) : (
        says.toPack
      ),
  },
  {
    label: says.shipBy,
    width: 190,
    cell: ({ shipBy, neededBy }) => (
      <Named name={date(shipBy)} note={neededBy ? t.deadlines.needed(shortDate(neededBy)) : undefined} />
    ),
  },
  {
    label: says.outlook,
    width: 140,
    cell: (parcel) =>
      isUnpaid(parcel) ? (
        <ToneChip tone="warning" label={says.unpaid} />
      ) : (
        <ToneChip tone={TONES[parcel.outlook]} label={says.outlooks[parcel.outlook]} />
      ),
  },
];

export function Queue(): ReactElement {
  const query = useListQueueQuery({ page: useUrlState().page, limit: 10 }, LIVE);
  return (
    <Records
      label={says.title}
      query={query}
      none={{ icon: CalendarCheck, ...says.none }}
      columns={COLUMNS}
      acts={{ width: 150, cell: (parcel) => !isUnpaid(parcel) && <DaysLeftButton parcel={parcel} /> }}
    />
  );
}
