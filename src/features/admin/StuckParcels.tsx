import { PackageCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { StuckParcel } from '../../../contract/wire/admin';
import { useListStuckParcelsQuery } from '../../api/admin/oversight';
import { LIVE } from '../../api/orders';
import { Panel } from '../../components/Panel';
import { ToneChip } from '../../components/StatusChip';
import { date, phoneNumber } from '../../lib/format';
import { admin } from '../../lib/i18n/admin';
import { useUrlState } from '../../lib/url';
import { Reach } from './Reach';
import { Named, Records, type Column } from '../../components/Records';

const { stuck, orders } = admin;

const COLUMNS: Column<StuckParcel>[] = [
  {
    label: orders.order,
    width: 160,
    cell: ({ orderId, number, orderedAt }) => (
      <Named name={number} href={`/admin/orders/${orderId}`} note={date(orderedAt)} />
    ),
  },
  {
    label: orders.artisan,
    cell: ({ artisan: { id, name, phone } }) => (
      <Named name={name} href={`/admin/users/${id}`} note={phone && phoneNumber(phone)} />
    ),
  },
  {
    label: admin.status,
    width: 150,
    cell: ({ trouble }) => (
      <ToneChip
        tone={trouble === 'late' || trouble === 'overdue' ? 'error' : 'warning'}
        label={stuck.troubles[trouble]}
      />
    ),
  },
  { label: stuck.promised, width: 140, cell: ({ promisedBy }) => date(promisedBy) },
];

export function StuckParcels(): ReactElement {
  const query = useListStuckParcelsQuery({ page: useUrlState().page, limit: 6 }, LIVE);
  return (
    <Panel title={stuck.title} text={stuck.help}>
      <Records
        label={stuck.title}
        query={query}
        none={{ icon: PackageCheck, ...stuck.none }}
        columns={COLUMNS}
        acts={{ width: 240, cell: ({ artisan, number }) => <Reach workshop={artisan} number={number} /> }}
      />
    </Panel>
  );
}
