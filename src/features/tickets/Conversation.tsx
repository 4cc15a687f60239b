import { Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { messageRequest } from '../../../contract/requests/fields';
import type { Ticket } from '../../../contract/wire/tickets';
import { useAnswerTicketMutation, useCloseTicketMutation } from '../../api/tickets';
import { Field } from '../../components/form/Field';
import { Form, Submit } from '../../components/form/Form';
import { dateAndTime } from '../../lib/format';
import { t } from '../../lib/i18n/inner';
import { useDraft } from '../drafts/useDraft';
import { useToast } from '../toast/useToast';
import type { Side } from './TicketRows';

interface ConversationProps {
  ticket: Ticket;
  side: Side;
}

function Reply({ ticket: { id, status }, side }: ConversationProps): ReactElement {
  const toast = useToast();
  const [answer] = useAnswerTicketMutation();
  const [close, closing] = useCloseTicketMutation();
  const draft = useDraft(`ticket:${id}`);
  const [sent, setSent] = useState(0);

  async function send({ message }: { message: string }): Promise<void> {
    await answer({ id, message }).unwrap();
    draft.drop();
    setSent(sent + 1);
    toast.show(t.tickets.sent);
  }

  return (
    <Form key={sent} {...draft.form} schema={messageRequest} onSubmit={send}>
      <Field
        multiline
        minRows={3}
        name="message"
        label={t.tickets.reply}
        helperText={status === 'closed' ? t.tickets.reopens : t.tickets.replyHelp[side]}
      />
      <Stack direction="row" spacing={1} sx={{ mt: 0.5 }}>
        <Submit>{t.tickets.send}</Submit>
        {status !== 'closed' && (
          <Button
            color="inherit"
            loading={closing.isLoading}
            onClick={() => void toast.report(close(id), t.tickets.closed)}
          >
            {t.tickets.close}
          </Button>
        )}
      </Stack>
    </Form>
  );
}

export function Conversation({ ticket, side }: ConversationProps): ReactElement {
  const names = { customer: side === 'customer' ? t.tickets.you : ticket.name, staff: t.tickets.support };
  return (
    <Stack spacing={3}>
      <Stack component="ol" spacing={1.5} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {ticket.messages.map(({ id, by, text, at }) => (
          <Box
            key={id}
            component="li"
            sx={{
              p: 2,
              maxWidth: 'min(90%, 620px)',
              alignSelf: by === side ? 'end' : 'start',
              border: 1,
              borderColor: 'divider',
              borderRadius: 1.5,
              bgcolor: by === side ? 'background.sunken' : 'background.paper',
            }}
          >
            <Typography variant="caption" color="textSecondary" gutterBottom>
              <b>{names[by]}</b> · {dateAndTime(at)}
            </Typography>
            <Typography sx={{ whiteSpace: 'pre-line' }}>{text}</Typography>
          </Box>
        ))}
      </Stack>
      <Reply ticket={ticket} side={side} />
    </Stack>
  );
}
