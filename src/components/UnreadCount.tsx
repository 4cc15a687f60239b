import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { t } from '../lib/i18n/t';

/** Stands at the end of a row, and only while there is something to read. */
export function UnreadCount({ count = 0 }: { count?: number }): ReactElement | null {
  if (count === 0) return null;
  return (
    <Box component="span" sx={{ ml: 'auto', pl: 1, display: 'flex' }}>
      <Box
        component="span"
        role="img"
        aria-label={t.nav.unread(count)}
        sx={{
          minWidth: 20,
          px: 0.75,
          borderRadius: 5,
          typography: 'caption',
          lineHeight: '20px',
          fontWeight: 700,
          textAlign: 'center',
          bgcolor: 'secondary.main',
          color: 'secondary.contrastText',
        }}
      >
        {count > 99 ? '99+' : count}
      </Box>
    </Box>
  );
}
