import { Package } from 'lucide-react';
import type { ReactElement } from 'react';
import { rupees } from '../../../contract/money';
import { STATUSES } from '../../../contract/parcelMoves';
import type { OrderLead } from '../../../contract/wire/admin';
import { FRESH } from '../../api/admin/acts';
import { useFindOrdersQuery } from '../../api/admin/oversight';
import { StatusChip } from '../../components/StatusChip';
import { dateAndTime } from '../../lib/format';
import { admin } from '../../lib/i18n/admin';
import { t } from '../../lib/i18n/inner';
import { Named, Records, type Column } from '../../components/Records';
import { useListQuery } from './useListQuery';

const { orders } = admin;

const COLUMNS: Column<OrderLead>[] = [
  {
    label: orders.order,
    cell: ({ id, number, createdAt }) => (
      <Named name={number} href={`/admin/orders/${id}`} note={dateAndTime(createdAt)} />
    ),
  },
  {
    label: orders.buyer,
    cell: ({ buyer }) => <Named name={buyer.name} href={`/admin/users/${buyer.id}`} note={buyer.email} />,
  },
  {
    label: orders.total,
    width: 200,
    cell: ({ total, paymentMethod }) => <Named name={rupees(total)} note={t.orders.methods[paymentMethod]} />,
  },
  { label: admin.status, width: 190, cell: ({ status }) => <StatusChip status={status} /> },
];

/** Everybody's orders, or one buyer's. */
export function OrderLeads({ buyer }: { buyer?: string }): ReactElement {
  const query = useFindOrdersQuery({ ...useListQuery(STATUSES), buyer }, FRESH);
  return (
    <Records
      label={admin.titles.orders}
      query={query}
      none={{ icon: Package, ...orders.none }}
      columns={COLUMNS.filter(({ label }) => !buyer || label !== orders.buyer)}
    />
  );
}
