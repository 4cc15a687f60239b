import { Button, Stack, Typography } from '@mui/material';
import { useEffect, useState, type ReactElement, type Ref } from 'react';
import { MESSAGES_A_PAGE, useListMessagesQuery } from '../../api/conversations';
import { Loaded } from '../../components/Loaded';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { conversations as says } from '../../lib/i18n/conversations';
import { Bubble, type BubbleProps } from './Bubble';

/** A photo's link lasts an hour at least. */
const RENEWING_LINKS = { pollingInterval: 30 * 60_000 };

interface MessageListProps extends Omit<BubbleProps, 'message'> {
  count: number;
  /** Is told the newest message that has been drawn. */
  onShown?(messageId: string): void;
  ref?: Ref<HTMLDivElement>;
}

function MessagePage({ page, count, onShown, ...bubble }: MessageListProps & { page: number }): ReactElement {
  const size = Math.min(MESSAGES_A_PAGE, count - (page - 1) * MESSAGES_A_PAGE);
  const query = useListMessagesQuery(
    { id: bubble.parties.id, page, size, asStaff: bubble.reader === 'staff' },
    RENEWING_LINKS,
  );
  const newest = query.data?.items.at(-1)?.id;
  useEffect(() => {
    if (newest) onShown?.(newest);
  }, [newest, onShown]);
  // While the page is fetched with its new message, the earlier ones stay.
  const shown = query.isError ? query : { ...query, currentData: query.data };
  return (
    <Loaded query={shown} skeleton={<PanelSkeletons count={Math.min(size, 3)} height={72} />}>
      {({ items }) => items.map((message) => <Bubble key={message.id} message={message} {...bubble} />)}
    </Loaded>
  );
}

/** Opens on the last two pages. Its column is reversed, so that the browser holds it at the newest message. */
export function MessageList({ onShown, ref, ...list }: MessageListProps): ReactElement {
  const last = Math.ceil(list.count / MESSAGES_A_PAGE);
  const [wanted, setWanted] = useState(last - 1);
  const first = Math.max(1, Math.min(wanted, last));
  const pages = Array.from({ length: last - first + 1 }, (_page, at) => first + at);
  return (
    <Stack
      ref={ref}
      role="log"
      aria-label={says.all}
      tabIndex={0}
      direction="column-reverse"
      sx={{
        minHeight: 200,
        maxHeight: { xs: '52vh', md: 'max(320px, 100vh - 470px)' },
        overflowY: 'auto',
        bgcolor: 'background.default',
        '&&&': { outlineOffset: -2 },
      }}
    >
      <Stack spacing={1.5} sx={{ p: { xs: 1.5, md: 2.5 } }}>
        {first > 1 && (
          <Button
            size="small"
            variant="outlined"
            onClick={() => setWanted(first - 1)}
            sx={{ alignSelf: 'center' }}
          >
            {says.earlier}
          </Button>
        )}
        {last === 0 && <Typography color="textSecondary">{says.empty}</Typography>}
        {pages.map((page) => (
          <MessagePage key={page} page={page} onShown={page === last ? onShown : undefined} {...list} />
        ))}
      </Stack>
    </Stack>
  );
}
