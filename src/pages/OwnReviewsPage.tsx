import { Stack } from '@mui/material';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { useListOwnReviewsQuery } from '../api/reviews';
import { Loaded } from '../components/Loaded';
import { Notice } from '../components/Notice';
import { TitledPage } from '../components/Page';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { AwaitingReview } from '../features/reviews/AwaitingReview';
import { ReviewPanels } from '../features/reviews/ReviewPanels';
import { t } from '../lib/i18n/inner';
import { useUrlState } from '../lib/url';

export default function OwnReviewsPage(): ReactElement {
  const query = useListOwnReviewsQuery({ page: useUrlState().page, limit: 10 });
  return (
    <TitledPage title={t.nav.reviews}>
      <Stack spacing={2}>
        <AwaitingReview />
        <Loaded query={query} skeleton={<PanelSkeletons height={190} />}>
          {(page) => (
            <>
              {page.total === 0 && (
                <Notice icon={Star} title={t.reviewing.noneWritten} text={t.reviewing.noneWrittenHelp} />
              )}
              <ReviewPanels page={page} />
            </>
          )}
        </Loaded>
      </Stack>
    </TitledPage>
  );
}
