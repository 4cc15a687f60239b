import type { ReactElement } from 'react';
import type { Queues as Counts } from '../../../contract/wire/admin';
import { useGetQueuesQuery } from '../../api/admin/oversight';
import { LIVE } from '../../api/orders';
import { Loaded } from '../../components/Loaded';
import { Tiles } from '../../components/Tiles';
import { admin } from '../../lib/i18n/admin';

const PAGES: Record<keyof Counts, string> = {
  applications: '/admin/applications',
  credentials: '/admin/certificates',
  tickets: '/admin/tickets',
  overdueTickets: '/admin/tickets?tab=overdue',
  disputes: '/admin/returns',
  refunds: '/admin/returns?tab=refunds',
  payouts: '/admin/payouts?tab=batches',
  reportedPieces: '/admin/reports',
  reportedReviews: '/admin/reports?tab=review',
  reportedConversations: '/admin/conversations',
  failedLetters: '/admin/outbox?tab=failed',
  failedJobs: '/admin/jobs',
};
const URGENT: (keyof Counts)[] = ['overdueTickets', 'disputes', 'refunds', 'failedLetters', 'failedJobs'];

const tilesOf = (counts?: Counts): ReactElement => (
  <Tiles
    tiles={(Object.keys(PAGES) as (keyof Counts)[]).map((queue) => ({
      href: PAGES[queue],
      label: admin.overview.queues[queue],
      figure: counts?.[queue],
      isUrgent: URGENT.includes(queue) && Boolean(counts?.[queue]),
    }))}
  />
);

export function Queues(): ReactElement {
  const query = useGetQueuesQuery(undefined, LIVE);
  return (
    <Loaded query={query} skeleton={tilesOf()}>
      {({ queues }) => tilesOf(queues)}
    </Loaded>
  );
}
