import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';

const bubble = {
  position: 'absolute',
  top: 0,
  right: 0,
  translate: '50% -50%',
  minWidth: 20,
  px: 0.75,
  borderRadius: 5,
  fontSize: '0.75rem',
  fontWeight: 500,
  lineHeight: '20px',
  whiteSpace: 'nowrap',
  bgcolor: 'secondary.main',
  color: 'secondary.contrastText',
};

interface CountedProps {
  count: number;
  /** For the number. */
  sx?: object;
  children: ReactNode;
}

/** An icon, with a number on its corner unless that is 0. */
export function Counted({ count, sx, children }: CountedProps): ReactElement {
  return (
    <Box component="span" sx={{ position: 'relative', display: 'inline-flex' }}>
      {children}
      {count > 0 && (
        <Box component="span" sx={{ ...bubble, ...sx }}>
          {count > 99 ? '99+' : count}
        </Box>
      )}
    </Box>
  );
}
