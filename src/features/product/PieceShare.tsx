import { Box, Link, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetShareQuery } from '../../api/shares';
import { ShareBar } from '../../components/ShareBar';
import { t } from '../../lib/i18n/t';

const says = t.shares.piece;

export function PieceShare({ id, variantId }: { id: string; variantId: string }): ReactElement {
  const query = useGetShareQuery({ id, variantId });
  return (
    <Stack component="section" aria-label={says.title} spacing={2}>
      <Typography variant="h3" component="h2">
        {says.title}
      </Typography>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: '1fr 1fr' },
          columnGap: 5,
          rowGap: 2,
        }}
      >
        <ShareBar names={says.parts} share={query.currentData?.share} query={query} />
        <Typography variant="body2" color="textSecondary">
          {says.how}{' '}
          <Link href="/sustainability" underline="always">
            {says.more}
          </Link>
        </Typography>
      </Box>
    </Stack>
  );
}
