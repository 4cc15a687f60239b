import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import type { Ticket } from '../../../contract/wire/tickets';
import { RowLink } from '../../components/RowLink';
import { ToneChip } from '../../components/StatusChip';
import { date } from '../../lib/format';
import { t } from '../../lib/i18n/inner';
import { Clocks } from './Clocks';

/** Whose page it is: the customer's own, or the market's desk. */
export type Side = 'customer' | 'staff';

export const TICKETS_AT: Record<Side, string> = { customer: '/account/tickets', staff: '/admin/tickets' };
const TONES = { open: 'warning', answered: 'success', closed: 'primary' } as const;

export function TicketChip({ status, side }: { status: Ticket['status']; side: Side }): ReactElement {
  return <ToneChip tone={TONES[status]} label={t.tickets.statuses[side][status]} />;
}

export function TicketRows({ tickets, side }: { tickets: Ticket[]; side: Side }): ReactElement {
  return (
    <Stack spacing={1}>
      {tickets.map((ticket) => {
        const { id, number, subject, name, topic, status, createdAt } = ticket;
        return (
          <RowLink
            key={id}
            href={`${TICKETS_AT[side]}/${id}`}
            title={subject}
            text={[number, side === 'staff' && name, t.contact.topics[topic], date(createdAt)]
              .filter(Boolean)
              .join(' · ')}
          >
            <Stack
              direction="row"
              spacing={0.75}
              sx={{ flexWrap: 'wrap', justifyContent: { sm: 'end' }, maxWidth: { sm: 240, lg: 'none' } }}
            >
              {side === 'staff' && <Clocks ticket={ticket} />}
              <TicketChip status={status} side={side} />
            </Stack>
          </RowLink>
        );
      })}
    </Stack>
  );
}
