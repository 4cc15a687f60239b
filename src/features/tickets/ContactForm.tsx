import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { TICKET_TOPICS } from '../../../contract/choices';
import { ticketRequest, type TicketRequest } from '../../../contract/requests/tickets';
import type { Ticket } from '../../../contract/wire/tickets';
import { perMinute } from '../../api/pace';
import { useOpenTicketMutation } from '../../api/tickets';
import { Field } from '../../components/form/Field';
import { Form, Submit } from '../../components/form/Form';
import { t } from '../../lib/i18n/inner';
import { useUrlState } from '../../lib/url';
import { useAuth } from '../auth/useAuth';
import { useDraft } from '../drafts/useDraft';

const countTry = perMinute(5);
const wide = { gridColumn: '1 / -1' };

export function ContactForm({ onOpened }: { onOpened(ticket: Ticket): void }): ReactElement {
  const { user } = useAuth();
  const url = useUrlState();
  const [open] = useOpenTicketMutation();
  const topic = TICKET_TOPICS.find((one) => one === url.get('topic')) ?? 'order';
  const orderNumber = url.get('order') ?? '';
  const draft = useDraft(`contact:${topic}:${orderNumber}`, {
    name: user?.name ?? '',
    email: user?.email ?? '',
    topic,
    orderNumber,
  });

  async function send(request: TicketRequest): Promise<void> {
    countTry('contact');
    const { ticket } = await open(request).unwrap();
    draft.drop();
    onOpened(ticket);
  }

  return (
    <Form {...draft.form} schema={ticketRequest} onSubmit={send}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: '1fr 1fr' },
          columnGap: 2,
          rowGap: 1,
        }}
      >
        <Field name="name" label={t.auth.name} autoComplete="name" />
        <Field
          name="email"
          type="email"
          label={t.auth.email}
          autoComplete="email"
          helperText={user ? t.contact.ownAddress : undefined}
          slotProps={{ input: { readOnly: user !== null } }}
        />
        <Field select name="topic" label={t.contact.topic} slotProps={{ select: { native: true } }}>
          {TICKET_TOPICS.map((one) => (
            <option key={one} value={one}>
              {t.contact.topics[one]}
            </option>
          ))}
        </Field>
        <Field name="orderNumber" label={t.contact.orderNumber} autoComplete="off" />
        <Field name="subject" label={t.contact.subject} autoComplete="off" sx={wide} />
        <Field multiline minRows={6} name="message" label={t.contact.message} sx={wide} />
      </Box>
      <Submit size="large" sx={{ alignSelf: { sm: 'start' } }}>
        {t.contact.send}
      </Submit>
    </Form>
  );
}
