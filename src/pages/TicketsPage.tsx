import { Button, Stack } from '@mui/material';
import { MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { useListOwnTicketsQuery } from '../api/tickets';
import { Loaded } from '../components/Loaded';
import { Notice } from '../components/Notice';
import { TitledPage } from '../components/Page';
import { Pager } from '../components/Pager';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { ConfirmAddress } from '../features/account/ConfirmAddress';
import { TicketRows } from '../features/tickets/TicketRows';
import { t } from '../lib/i18n/inner';
import { useUrlState } from '../lib/url';

export default function TicketsPage(): ReactElement {
  const query = useListOwnTicketsQuery({ page: useUrlState().page }, { refetchOnMountOrArgChange: true });
  const write = (
    <Button variant="contained" href="/contact">
      {t.contact.title}
    </Button>
  );
  return (
    <TitledPage title={t.nav.tickets} action={write}>
      <Loaded query={query} skeleton={<PanelSkeletons height={66} />}>
        {(page) => (
          <Stack spacing={2}>
            <ConfirmAddress />
            {page.total === 0 && (
              <Notice icon={MessageCircle} title={t.tickets.none} text={t.tickets.noneHelp} />
            )}
            <TicketRows tickets={page.items} side="customer" />
            <Pager of={page} />
          </Stack>
        )}
      </Loaded>
    </TitledPage>
  );
}
