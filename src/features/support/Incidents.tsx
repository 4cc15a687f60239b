import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Incident } from '../../../contract/wire/support';
import { LIVE } from '../../api/orders';
import { useListIncidentsQuery } from '../../api/support';
import { Named, Records, type Column } from '../../components/Records';
import { dateAndTime } from '../../lib/format';
import { admin } from '../../lib/i18n/admin';
import { problems } from '../../lib/i18n/problems';
import { useListQuery } from '../admin/useListQuery';

const says = problems.incidents;

const COLUMNS: Column<Incident>[] = [
  {
    label: says.reference,
    width: 190,
    cell: ({ reference, at }) => <Named name={reference} note={dateAndTime(at)} />,
  },
  { label: says.request, cell: ({ route, id }) => <Named name={route} note={id} /> },
  { label: says.cause, cell: ({ status, code, cause }) => <Named name={`${status} ${code}`} note={cause} /> },
  {
    label: says.caller,
    width: 170,
    cell: ({ user }) => (user ? <Named name={user.name} href={`/admin/users/${user.id}`} /> : says.guest),
  },
];

export function Incidents(): ReactElement {
  const { q, page } = useListQuery();
  return (
    <Records
      label={admin.titles.errors}
      query={useListIncidentsQuery({ q, page }, LIVE)}
      none={{ icon: CircleCheck, ...says.none }}
      columns={COLUMNS}
    />
  );
}
