import { Alert, Box, IconButton, Link, Paper, Stack, Typography } from '@mui/material';
import { ArrowLeft } from 'lucide-react';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { INBOXES, otherSide } from '../../../contract/conversations';
import type { ReplyRequest } from '../../../contract/requests/conversations';
import type { Conversation } from '../../../contract/wire/conversations';
import { useSendMessageMutation } from '../../api/conversations';
import { Portrait } from '../../components/Portrait';
import { conversations as says } from '../../lib/i18n/conversations';
import type { BubbleProps } from './Bubble';
import { MessageForm } from './MessageForm';
import { MessageList } from './MessageList';
import { Safeguards } from './Safeguards';
import { useReading } from './useReading';

function Heading({ conversation }: { conversation: Conversation }): ReactElement {
  const { side, barrier } = conversation;
  const { id, name, portrait } = conversation[otherSide(side)];
  const exists = barrier !== 'erased';
  return (
    <Stack direction="row" sx={{ mb: 1.5, columnGap: 1.5, alignItems: 'center', flexWrap: 'wrap' }}>
      <IconButton href={INBOXES[side]} color="inherit" aria-label={says.all} sx={{ mx: -1 }}>
        <ArrowLeft size={22} />
      </IconButton>
      <Portrait user={{ name, avatar: portrait }} size={44} />
      <Box sx={{ flex: '1 1 200px', minWidth: 0 }}>
        <Typography variant="h4" component="h1">
          {name}
        </Typography>
        {side === 'shopper' && exists && (
          <Link href={`/artisan/${id}`} variant="body2">
            {says.visit}
          </Link>
        )}
      </Box>
      {exists && <Safeguards conversation={conversation} />}
    </Stack>
  );
}

interface ThreadProps extends Pick<BubbleProps, 'renderEvent'> {
  conversation: Conversation;
  /** Stands beside the messages, or above them where there is no room. It takes none if it draws nothing. */
  aside?: ReactNode;
  /** Stand beside the button that sends. */
  actions?: ReactNode;
}

export function Thread({ conversation, renderEvent, aside, actions }: ThreadProps): ReactElement {
  const { id, side, messageCount, barrier, mayWrite } = conversation;
  const list = useRef<HTMLDivElement>(null);
  const [sendMessage] = useSendMessageMutation();
  const onShown = useReading(conversation);

  async function send(message: ReplyRequest): Promise<void> {
    await sendMessage({ id, ...message }).unwrap();
    // A reversed column starts at its foot.
    if (list.current) list.current.scrollTop = 0;
  }

  return (
    <>
      <Heading conversation={conversation} />
      <Stack direction={{ xs: 'column', lg: 'row-reverse' }} spacing={2} sx={{ alignItems: { lg: 'start' } }}>
        <Box sx={{ width: { lg: 340 }, flexShrink: 0, '&:empty': { display: 'none' } }}>{aside}</Box>
        <Paper variant="outlined" sx={{ flex: 1, minWidth: 0, overflow: 'hidden' }}>
          <MessageList
            ref={list}
            parties={conversation}
            reader={side}
            count={messageCount}
            renderEvent={renderEvent}
            onShown={onShown}
          />
          <Stack spacing={2} sx={{ p: 2, pb: mayWrite ? 0.5 : 2, borderTop: 1, borderColor: 'divider' }}>
            {barrier && (
              <Alert severity="info" role="status">
                {says.barriers[barrier]} {mayWrite && says.stillOpen}
              </Alert>
            )}
            {mayWrite && <MessageForm name={`reply:${id}`} onSend={send} actions={actions} />}
          </Stack>
        </Paper>
      </Stack>
    </>
  );
}
