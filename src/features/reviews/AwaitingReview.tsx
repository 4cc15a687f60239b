import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { useListAwaitingReviewQuery } from '../../api/reviews';
import { Loaded } from '../../components/Loaded';
import { Panel } from '../../components/Panel';
import { t } from '../../lib/i18n/inner';
import { ReviewButton } from './ReviewButton';
import { PieceLink } from './ReviewCard';

export function AwaitingReview(): ReactElement {
  const query = useListAwaitingReviewQuery(undefined, { refetchOnMountOrArgChange: true });
  return (
    <Loaded query={query} skeleton={null}>
      {({ items }) =>
        items.length > 0 && (
          <Panel title={t.reviewing.awaiting} text={t.reviewing.awaitingHelp}>
            {items.map((piece) => (
              <Stack
                key={piece.id}
                direction="row"
                spacing={2}
                sx={{ alignItems: 'center', justifyContent: 'space-between' }}
              >
                <PieceLink piece={piece} />
                <ReviewButton size="small" variant="outlined" piece={piece} />
              </Stack>
            ))}
          </Panel>
        )
      }
    </Loaded>
  );
}
