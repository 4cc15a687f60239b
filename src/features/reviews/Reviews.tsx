import { Box, Stack, Typography } from '@mui/material';
import { useRef, type ReactElement } from 'react';
import { REVIEW_SORTS } from '../../../contract/choices';
import { useListReviewsQuery, type ReviewSubject } from '../../api/reviews';
import { Labelled } from '../../components/Labelled';
import { Loaded } from '../../components/Loaded';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { t } from '../../lib/i18n/t';
import { useUrlState } from '../../lib/url';
import { Histogram } from './Histogram';
import { ReviewButton } from './ReviewButton';
import { ReviewCard } from './ReviewCard';
import { ReviewPages } from './ReviewPages';

const PER_PAGE = 5;

/** Its choices have names of their own in the URL, because the page may also have a list of pieces. */
function useReviewChoices() {
  const url = useUrlState();
  return {
    sort: REVIEW_SORTS.find((sort) => sort === url.get('reviews')) ?? 'newest',
    rating: [1, 2, 3, 4, 5].find((stars) => String(stars) === url.get('stars')),
    page: url.pageOf('reviewPage'),
    choose: (changes: Record<string, string | undefined>) =>
      url.replace({ page: url.get('page'), reviewPage: undefined, ...changes }),
  };
}

/** The reviews of a piece, or of all an artisan's pieces. `title` is the piece's. */
export function Reviews({ of, id, title = '' }: ReviewSubject & { title?: string }): ReactElement {
  const { choose, ...choices } = useReviewChoices();
  const query = useListReviewsQuery({ of, id, ...choices, limit: PER_PAGE });
  const heading = useRef<HTMLHeadingElement>(null);
  // The summary stays in place while another page or order loads.
  const { histogram = [], mayWrite, total = 0 } = query.data ?? {};
  const hasAny = histogram.some(Boolean);

  function turnTo(page: number): void {
    choose({ reviewPage: String(page) });
    heading.current?.scrollIntoView();
  }

  return (
    <Stack component="section" aria-label={t.reviews.title} spacing={2.5}>
      <Stack
        direction="row"
        spacing={2}
        sx={{ justifyContent: 'space-between', alignItems: 'start', flexWrap: 'wrap' }}
      >
        <div>
          <Typography ref={heading} variant="h3" component="h2">
            {t.reviews.title}
          </Typography>
          <Typography variant="body2" color="textSecondary" sx={{ mt: 0.5 }}>
            {query.data && !hasAny && t.reviews.none} {t.reviews.buyersOnly}
          </Typography>
        </div>
        {mayWrite && <ReviewButton variant="contained" piece={{ id, title }} />}
      </Stack>
      {hasAny && (
        <>
          <Histogram
            counts={histogram}
            chosen={choices.rating}
            onChoose={(stars) => choose({ stars: stars?.toString() })}
          />
          <Box sx={{ width: 196 }}>
            <Labelled label={t.reviews.sort}>
              {(props) => (
                <select
                  {...props}
                  value={choices.sort}
                  onChange={(event) => choose({ reviews: event.target.value })}
                >
                  {REVIEW_SORTS.map((sort) => (
                    <option key={sort} value={sort}>
                      {t.reviews.sorts[sort]}
                    </option>
                  ))}
                </select>
              )}
            </Labelled>
          </Box>
        </>
      )}
      <Loaded gradual query={query} skeleton={<PanelSkeletons height={84} />}>
        {({ items }) => (
          <Stack spacing={2.5} sx={{ '& > * + *': { pt: 2.5, borderTop: 1, borderColor: 'divider' } }}>
            {items.map((review) => (
              <ReviewCard key={review.id} review={review} withPiece={of === 'artisan'} />
            ))}
          </Stack>
        )}
      </Loaded>
      {(total > PER_PAGE || choices.page > 1) && (
        <ReviewPages page={choices.page} count={Math.max(1, Math.ceil(total / PER_PAGE))} onTurn={turnTo} />
      )}
    </Stack>
  );
}
