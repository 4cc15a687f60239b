import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { STATUSES, UNDONE, type Status } from '../../../contract/parcelMoves';
import type { Move, Parcel } from '../../../contract/wire/orders';
import { dateAndTime, dateRange } from '../../lib/format';
import { t } from '../../lib/i18n/inner';

const USUAL_WAY: Status[] = ['confirmed', 'shipped', 'delivered'];

interface StopProps {
  title: string;
  lines: string[];
  /** Left out for a stop that is still ahead. */
  colour?: string;
}

function Stop({ title, lines, colour }: StopProps): ReactElement {
  return (
    <Box
      component="li"
      sx={{
        position: 'relative',
        ml: 0.75,
        pl: 2.5,
        pb: 1.75,
        borderLeft: 2,
        borderColor: 'divider',
        '&:last-child': { borderColor: 'transparent', pb: 0 },
        '&::before': {
          content: '""',
          position: 'absolute',
          left: -8,
          width: 14,
          height: 14,
          borderRadius: '50%',
          border: 2,
          borderColor: colour ?? 'action.disabled',
          bgcolor: colour ?? 'background.paper',
        },
      }}
    >
      <Typography
        variant="subtitle2"
        color={colour ? 'textPrimary' : 'textSecondary'}
        sx={{ lineHeight: 1, mb: 0.5, fontWeight: colour ? undefined : 400 }}
      >
        {title}
      </Typography>
      {lines.filter(Boolean).map((line) => (
        <Typography key={line} variant="caption" color="textSecondary">
          {line}
        </Typography>
      ))}
    </Box>
  );
}

function stopOf({ status, at, by, reason }: Move): StopProps {
  const isUndone = UNDONE.includes(status);
  return {
    title: status === 'pending_payment' ? t.orders.placed : t.statuses[status],
    lines: [dateAndTime(at), isUndone ? [t.orders.by[by], reason].filter(Boolean).join(': ') : ''],
    colour: isUndone ? 'error.main' : 'primary.main',
  };
}

/** What has happened to a parcel, then what is still to come. */
export function Timeline({ parcel }: { parcel: Parcel }): ReactElement {
  const isOnItsWay = !parcel.returnBy;
  const ahead = USUAL_WAY.filter(
    (status) => isOnItsWay && STATUSES.indexOf(status) > STATUSES.indexOf(parcel.status),
  );
  // A return has a history of its own, and ends in a second "delivered" that is no new delivery.
  const past = parcel.history.filter(
    ({ status }, at, all) =>
      status !== 'return_requested' && all.findIndex((move) => move.status === status) === at,
  );
  return (
    <Box component="ol" aria-label={t.orders.timeline} sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {past.map((move, at) => (
        <Stop key={at} {...stopOf(move)} />
      ))}
      {ahead.map((status) => (
        <Stop
          key={status}
          title={t.statuses[status]}
          lines={
            status === 'delivered' ? [t.orders.expected(dateRange(parcel.delayedTo ?? parcel.delivery))] : []
          }
        />
      ))}
    </Box>
  );
}
