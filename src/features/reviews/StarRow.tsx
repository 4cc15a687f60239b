import { Box } from '@mui/material';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '../../lib/i18n/t';

const five = (size: number) => [1, 2, 3, 4, 5].map((at) => <Star key={at} size={size} fill="currentColor" />);

/** Five stars, filled as far as `value`. */
export function StarRow({ value, size = 16 }: { value: number; size?: number }): ReactElement {
  return (
    <Box
      component="span"
      role="img"
      aria-label={t.reviews.stars(value)}
      sx={{ display: 'inline-flex', position: 'relative', color: 'divider' }}
    >
      {five(size)}
      <Box
        component="span"
        sx={{
          position: 'absolute',
          display: 'flex',
          width: Math.round(value * size),
          overflow: 'hidden',
          color: 'secondary.main',
        }}
      >
        {five(size)}
      </Box>
    </Box>
  );
}
