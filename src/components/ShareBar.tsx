import { Box, Button, Skeleton, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { Share } from '../../contract/wire/shares';
import { t } from '../lib/i18n/t';
import { exactly } from './Sum';

const PARTS = [
  ['artisan', 'primary.main'],
  ['marketplace', 'secondary.main'],
  ['tax', 'text.secondary'],
] as const;

interface ShareBarProps {
  names: Record<(typeof PARTS)[number][0], string>;
  /** Undefined until it has loaded. */
  share: Share | undefined;
  query: { error?: { message?: string }; isFetching: boolean; refetch(): unknown };
}

/** The bar only repeats the figures below it, which take the same room while they load. */
export function ShareBar({ names, share, query }: ShareBarProps): ReactElement {
  if (!share && query.error && !query.isFetching) {
    return (
      <Stack spacing={1} sx={{ minHeight: 112, alignItems: 'start' }}>
        <Typography role="alert" variant="body2" color="error">
          {query.error.message ?? t.errors.notLoaded}
        </Typography>
        <Button size="small" variant="outlined" onClick={() => query.refetch()}>
          {t.actions.retry}
        </Button>
      </Stack>
    );
  }
  return (
    <Box aria-busy={!share}>
      <Box
        aria-hidden
        sx={{
          display: 'flex',
          gap: '2px',
          height: 14,
          borderRadius: 1,
          overflow: 'hidden',
          bgcolor: share ? undefined : 'divider',
          forcedColorAdjust: 'none',
        }}
      >
        {PARTS.map(
          ([part, bgcolor]) =>
            share && share[part] > 0 && <Box key={part} sx={{ bgcolor }} style={{ flexGrow: share[part] }} />,
        )}
      </Box>
      <Stack component="dl" spacing={0.75} sx={{ mt: 1.75, mb: 0, fontVariantNumeric: 'tabular-nums' }}>
        {PARTS.map(([part, bgcolor]) => (
          <Box
            key={part}
            sx={{
              display: 'flex',
              columnGap: 1.5,
              typography: part === 'artisan' ? 'subtitle1' : 'body1',
              '& dd': { m: 0, textAlign: 'right' },
            }}
          >
            <Box component="dt" sx={{ flex: 1, display: 'flex', alignItems: 'center', gap: 1 }}>
              <Box
                sx={{
                  width: 10,
                  height: 10,
                  flexShrink: 0,
                  borderRadius: '50%',
                  bgcolor,
                  forcedColorAdjust: 'none',
                }}
              />
              {names[part]}
            </Box>
            <dd>{share ? exactly(share[part]) : <Skeleton width={72} />}</dd>
            <Box component="dd" sx={{ minWidth: '6ch', color: 'text.secondary', fontWeight: 400 }}>
              {share ? `${((100 * share[part]) / share.price).toFixed(1)}%` : <Skeleton />}
            </Box>
          </Box>
        ))}
      </Stack>
    </Box>
  );
}
