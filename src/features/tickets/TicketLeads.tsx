import { Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import type { Ticket } from '../../../contract/wire/tickets';
import { admin } from '../../lib/i18n/admin';
import { problems } from '../../lib/i18n/problems';
import { Clocks } from './Clocks';

/** For whoever answers: its deadlines, and the ways to its sender and its order. */
export function TicketLeads({ ticket }: { ticket: Ticket }): ReactElement {
  const { userId, email, orderNumber } = ticket;
  return (
    <Stack direction="row" spacing={1} sx={{ mb: 3, alignItems: 'center', flexWrap: 'wrap' }}>
      {ticket.hasSnapshot && (
        <Button size="small" variant="contained" href={`/admin/tickets/${ticket.id}/snapshot`}>
          {problems.snapshot.open}
        </Button>
      )}
      <Button
        size="small"
        variant="outlined"
        href={userId ? `/admin/users/${userId}` : `/admin/users?search=${encodeURIComponent(email)}`}
      >
        {userId ? admin.tickets.sender : admin.tickets.findAccount}
      </Button>
      {orderNumber && (
        <Button
          size="small"
          variant="outlined"
          href={`/admin/orders?search=${encodeURIComponent(orderNumber)}`}
        >
          {admin.tickets.findOrder(orderNumber)}
        </Button>
      )}
      <Clocks ticket={ticket} />
    </Stack>
  );
}
