import { Button } from '@mui/material';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { useGetSnapshotQuery } from '../../api/support';
import { useGetTicketQuery } from '../../api/tickets';
import { Loaded } from '../../components/Loaded';
import { TitledPage } from '../../components/Page';
import { FileSkeleton } from '../../features/admin/FileSkeleton';
import { SnapshotSheet } from '../../features/support/SnapshotSheet';
import { problems } from '../../lib/i18n/problems';
import { useIdParam } from '../../lib/url';

const says = problems.snapshot;

export default function SnapshotPage(): ReactElement {
  const id = useIdParam();
  const [ticketQuery, snapshotQuery] = [useGetTicketQuery(id), useGetSnapshotQuery(id)];
  const back = (
    <Button href={`/admin/tickets/${id}`} startIcon={<ArrowLeft size={16} />}>
      {says.back}
    </Button>
  );
  return (
    <Loaded query={ticketQuery} skeleton={<FileSkeleton />}>
      {({ ticket }) => (
        <Loaded query={snapshotQuery} skeleton={<FileSkeleton />}>
          {({ snapshot }) => (
            <TitledPage title={says.title(ticket.number)} lead={says.lead} action={back}>
              <SnapshotSheet snapshot={snapshot} ticket={ticket.number} />
            </TitledPage>
          )}
        </Loaded>
      )}
    </Loaded>
  );
}
