import { Button } from '@mui/material';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { codeOf } from '../api/errors';
import { LIVE } from '../api/orders';
import { useGetTicketQuery } from '../api/tickets';
import { Loaded } from '../components/Loaded';
import { Page, TitledPage } from '../components/Page';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { ConfirmAddress } from '../features/account/ConfirmAddress';
import { Conversation } from '../features/tickets/Conversation';
import { TicketLeads } from '../features/tickets/TicketLeads';
import { TicketChip, TICKETS_AT } from '../features/tickets/TicketRows';
import { t } from '../lib/i18n/inner';
import { useIdParam } from '../lib/url';

/** Serves the customer's page and the staff's. */
export default function TicketPage(): ReactElement {
  const side = useLocation().pathname.startsWith(TICKETS_AT.staff) ? 'staff' : 'customer';
  const query = useGetTicketQuery(useIdParam(), LIVE);
  const skeleton = (
    <Page title={t.loading} width="md">
      <PanelSkeletons count={3} height={110} />
    </Page>
  );
  if (side === 'customer' && codeOf(query.error) === 'not_found') {
    return (
      <TitledPage title={t.tickets.notYours} lead={t.tickets.notYoursHelp}>
        <ConfirmAddress />
      </TitledPage>
    );
  }
  return (
    <Loaded query={query} skeleton={skeleton}>
      {({ ticket }) => (
        <TitledPage
          width="md"
          title={ticket.subject}
          lead={[
            ticket.number,
            t.contact.topics[ticket.topic],
            ticket.orderNumber,
            side === 'staff' && ticket.email,
          ]
            .filter(Boolean)
            .join(' · ')}
          action={<TicketChip status={ticket.status} side={side} />}
        >
          {side === 'staff' && <TicketLeads ticket={ticket} />}
          <Conversation ticket={ticket} side={side} />
          <Button href={TICKETS_AT[side]} startIcon={<ArrowLeft size={16} />} sx={{ mt: 3, ml: -1.5 }}>
            {t.tickets.all}
          </Button>
        </TitledPage>
      )}
    </Loaded>
  );
}
