import { Inbox } from 'lucide-react';
import type { ReactElement } from 'react';
import { TICKET_STATUSES } from '../../../contract/choices';
import { LIVE } from '../../api/orders';
import { useListAllTicketsQuery } from '../../api/tickets';
import { PagedList } from '../../components/PagedList';
import type { admin } from '../../lib/i18n/admin';
import { t } from '../../lib/i18n/inner';
import { useListQuery } from '../admin/useListQuery';
import { TicketRows } from './TicketRows';

export function TicketDesk({ tab }: { tab: keyof typeof admin.tickets.tabs }): ReactElement {
  const which = { status: TICKET_STATUSES.find((status) => status === tab), overdue: tab === 'overdue' };
  const query = useListAllTicketsQuery({ ...useListQuery(), ...which }, LIVE);
  return (
    <PagedList
      query={query}
      rowHeight={66}
      none={{ icon: Inbox, title: t.tickets.none, text: t.tickets.deskHelp }}
    >
      {(tickets) => <TicketRows tickets={tickets} side="staff" />}
    </PagedList>
  );
}
