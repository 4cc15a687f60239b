import { IconButton, Stack } from '@mui/material';
import usePagination from '@mui/material/usePagination';
import type { ReactElement } from 'react';
import { t } from '../../lib/i18n/t';

const SIGNS = { previous: '‹', next: '›' };

const look = {
  width: 32,
  height: 32,
  typography: 'body2',
  '&[aria-current]': { bgcolor: 'action.selected' },
};

interface ReviewPagesProps {
  page: number;
  count: number;
  onTurn(page: number): void;
}

export function ReviewPages({ page, count, onTurn }: ReviewPagesProps): ReactElement {
  const { items } = usePagination({ page, count, onChange: (_event, to) => onTurn(to) });
  return (
    <Stack
      component="nav"
      aria-label={t.reviews.pages}
      direction="row"
      spacing={0.5}
      sx={{ flexWrap: 'wrap' }}
    >
      {items.map(({ type, page: to, selected, disabled, onClick }) => {
        const isStep = type === 'previous' || type === 'next';
        if (to === null) return <span key={type}>…</span>;
        return (
          <IconButton
            key={isStep ? type : to}
            color="inherit"
            aria-label={isStep ? t.reviews.turn[type] : t.reviews.toPage(to)}
            aria-current={selected ? 'page' : undefined}
            {...{ disabled, onClick }}
            sx={look}
          >
            {isStep ? SIGNS[type] : to}
          </IconButton>
        );
      })}
    </Stack>
  );
}
