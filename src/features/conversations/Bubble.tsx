import { Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { Side } from '../../../contract/conversations';
import type { MessageEvent } from '../../../contract/messageEvents';
import type { Message, MessageSubject, Parties } from '../../../contract/wire/conversations';
import { PhotoRow } from '../../components/PhotoRow';
import { dateAndTime } from '../../lib/format';
import { conversations as says } from '../../lib/i18n/conversations';
import { queryString } from '../../lib/url';
import { SubjectCard } from './SubjectCard';

export type Reader = Side | 'staff';

const ORDER_PAGES: Record<Reader, (order: MessageSubject) => string> = {
  shopper: ({ id }) => `/orders?${queryString({ order: id })}`,
  artisan: ({ name }) => `/artisan/orders?${queryString({ search: name })}`,
  staff: ({ id }) => `/admin/orders/${id}`,
};

export interface BubbleProps {
  message: Message;
  parties: Parties;
  reader: Reader;
  /** Says more of a message's event. */
  renderEvent?(event: MessageEvent): ReactNode;
}

export function Bubble({ message, parties, reader, renderEvent }: BubbleProps): ReactElement {
  const { by, text, photos, about, event, at } = message;
  const isAtEnd = by === (reader === 'staff' ? 'artisan' : reader);
  return (
    <Stack component="article" spacing={0.5} sx={{ alignItems: isAtEnd ? 'end' : 'start' }}>
      <Stack
        spacing={1}
        sx={{
          px: 1.75,
          py: 1.25,
          maxWidth: 'min(90%, 560px)',
          overflowWrap: 'anywhere',
          border: 1,
          borderColor: 'divider',
          borderRadius: 1.5,
          [isAtEnd ? 'borderBottomRightRadius' : 'borderBottomLeftRadius']: 2,
          bgcolor: isAtEnd ? 'background.sunken' : 'background.paper',
        }}
      >
        {about && (
          <SubjectCard
            about={about}
            href={about.kind === 'piece' ? `/product/${about.id}` : ORDER_PAGES[reader](about)}
          />
        )}
        {event && (
          <div>
            <Typography variant="subtitle2" component="p" color="primary">
              {says.events[event.kind]}
            </Typography>
            {renderEvent?.(event)}
          </div>
        )}
        {text && <Typography sx={{ whiteSpace: 'pre-line' }}>{text}</Typography>}
        <PhotoRow images={photos} />
      </Stack>
      <Typography variant="caption" color="textSecondary" sx={{ px: 0.5 }}>
        {by === reader ? says.you : parties[by].name} · {dateAndTime(at)}
      </Typography>
    </Stack>
  );
}
