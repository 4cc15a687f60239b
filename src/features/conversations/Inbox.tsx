import { Box, Link, Paper, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { otherSide, threadPath } from '../../../contract/conversations';
import type { InboxEntry, Message } from '../../../contract/wire/conversations';
import { Portrait } from '../../components/Portrait';
import { UnreadCount } from '../../components/UnreadCount';
import { date, time } from '../../lib/format';
import { conversations as says } from '../../lib/i18n/conversations';

const previewOf = ({ text, event, photos }: Message): string =>
  text.slice(0, 200) || (event ? says.events[event.kind] : says.photos(photos.length));

const when = (at: string): string => (date(at) === date(new Date().toISOString()) ? time(at) : date(at));

function Row({ entry }: { entry: InboxEntry }): ReactElement {
  const { id, side, unread, last } = entry;
  const { name, portrait } = entry[otherSide(side)];
  return (
    <Link
      href={threadPath(side, id)}
      color="textPrimary"
      underline="none"
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 2,
        p: 2,
        '&&&': { outlineOffset: -2 },
        '&:hover': { bgcolor: 'background.sunken' },
      }}
    >
      <Portrait user={{ name, avatar: portrait }} size={44} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Stack direction="row" spacing={1.5} sx={{ alignItems: 'baseline', justifyContent: 'space-between' }}>
          <Typography variant="subtitle1" component="h2" noWrap>
            {name}
          </Typography>
          <Typography variant="caption" color="textSecondary" sx={{ flexShrink: 0 }}>
            {last && when(last.at)}
          </Typography>
        </Stack>
        <Stack direction="row" sx={{ alignItems: 'center' }}>
          <Typography
            noWrap
            variant="body2"
            color={unread > 0 ? 'textPrimary' : 'textSecondary'}
            sx={{ fontWeight: unread > 0 ? 600 : undefined }}
          >
            {last && (last.by === side ? says.yours(previewOf(last)) : previewOf(last))}
          </Typography>
          <UnreadCount count={unread} />
        </Stack>
      </Box>
    </Link>
  );
}

export function Inbox({ entries }: { entries: InboxEntry[] }): ReactElement {
  return (
    <Paper
      component="ul"
      variant="outlined"
      sx={{
        m: 0,
        p: 0,
        listStyle: 'none',
        overflow: 'hidden',
        '& li + li': { borderTop: 1, borderColor: 'divider' },
      }}
    >
      {entries.map((entry) => (
        <li key={entry.id}>
          <Row entry={entry} />
        </li>
      ))}
    </Paper>
  );
}
