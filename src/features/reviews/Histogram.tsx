import { Box, ButtonBase, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { sumOf } from '../../../contract/money';
import { t } from '../../lib/i18n/t';
import { StarRow } from './StarRow';

interface HistogramProps {
  /** From one star to five. */
  counts: number[];
  chosen: number | undefined;
  onChoose(stars: number | undefined): void;
}

const row = {
  display: 'grid',
  gridTemplateColumns: '52px 1fr 28px',
  gap: 1,
  px: 1,
  minHeight: 28,
  borderRadius: 1,
  typography: 'body2',
  textAlign: 'left',
  '&:hover, &[aria-pressed=true]': { bgcolor: 'background.sunken' },
  '&[aria-pressed=true]': { fontWeight: 700 },
};

export function Histogram({ counts, chosen, onChoose }: HistogramProps): ReactElement {
  const total = sumOf(counts, Number);
  const mean =
    Math.round((10 * sumOf([...counts.entries()], ([at, count]) => (at + 1) * count)) / total) / 10;
  return (
    <Stack direction="row" spacing={{ xs: 2, sm: 4 }} sx={{ alignItems: 'center', maxWidth: 520 }}>
      <Stack sx={{ alignItems: 'center' }}>
        <Typography variant="h1" component="p">
          {mean.toFixed(1)}
        </Typography>
        <StarRow value={mean} />
        <Typography variant="caption" color="textSecondary">
          {t.reviews.count(total)}
        </Typography>
      </Stack>
      <Stack role="group" aria-label={t.reviews.byStars} sx={{ flex: 1 }}>
        {[5, 4, 3, 2, 1].map((stars) => {
          const count = counts[stars - 1] ?? 0;
          return (
            <ButtonBase
              key={stars}
              aria-label={`${t.reviews.starCount(stars)} ${t.reviews.count(count)}`}
              aria-pressed={stars === chosen}
              disabled={count === 0 && stars !== chosen}
              onClick={() => onChoose(stars === chosen ? undefined : stars)}
              sx={row}
            >
              {t.reviews.starCount(stars)}{' '}
              <Box component="span" sx={{ display: 'flex', height: 8, borderRadius: 1, bgcolor: 'divider' }}>
                <Box
                  component="span"
                  sx={{ width: `${(100 * count) / total}%`, borderRadius: 1, bgcolor: 'secondary.main' }}
                />
              </Box>
              <Box component="span" sx={{ color: 'text.secondary', textAlign: 'right' }}>
                {count}
              </Box>
            </ButtonBase>
          );
        })}
      </Stack>
    </Stack>
  );
}
