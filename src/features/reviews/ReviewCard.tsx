import { Box, Link, Stack, Typography } from '@mui/material';
import { Suspense, type ReactElement } from 'react';
import type { Review, ReviewedPiece } from '../../../contract/wire/reviews';
import { Callout } from '../../components/Callout';
import { PhotoRow } from '../../components/PhotoRow';
import { Picture } from '../../components/Picture';
import { date } from '../../lib/format';
import { t } from '../../lib/i18n/t';
import { lazyModule } from '../../lib/lazyModule';
import { ReportButton } from './ReportButton';
import { StarRow } from './StarRow';

const AuthorsButtons = lazyModule(() => import('./AuthorsButtons'));
const RespondButton = lazyModule(() => import('./RespondButton'));

export function PieceLink({ piece: { id, title, image } }: { piece: ReviewedPiece }): ReactElement {
  return (
    <Link
      href={`/product/${id}`}
      variant="subtitle2"
      color="textPrimary"
      sx={{ display: 'flex', alignItems: 'center', gap: 1.5, minWidth: 0 }}
    >
      <Picture file={image} sizes="48px" sx={{ width: 48, flexShrink: 0 }} />
      {title}
    </Link>
  );
}

/** `withPiece` names the piece, for a list that spans several. */
export function ReviewCard({ review, withPiece }: { review: Review; withPiece: boolean }): ReactElement {
  const { author, rating, comment, images, response, createdAt, editedAt, mayChange, mayRespond } = review;
  return (
    <Stack component="article" spacing={1}>
      {withPiece && <PieceLink piece={review.product} />}
      <Stack direction="row" sx={{ columnGap: 1.5, alignItems: 'center', flexWrap: 'wrap' }}>
        <StarRow value={rating} />
        <Typography variant="caption" color="textSecondary">
          {[author || t.reviews.aBuyer, date(createdAt), editedAt && t.reviews.edited]
            .filter(Boolean)
            .join(' · ')}
        </Typography>
      </Stack>
      <Typography sx={{ whiteSpace: 'pre-line' }}>{comment}</Typography>
      <PhotoRow images={images} />
      {review.hiddenReason !== null && (
        <Callout tone="warning" role="note">
          {t.reviews.hidden(review.hiddenReason)}
        </Callout>
      )}
      {response && (
        <Box sx={{ mt: 0.5, pl: 2, borderLeft: 2, borderColor: 'secondary.main' }}>
          <Typography variant="subtitle2">{t.reviews.responseOf(response.author)}</Typography>
          <Typography variant="body2" color="textSecondary" sx={{ whiteSpace: 'pre-line' }}>
            {response.message}
          </Typography>
        </Box>
      )}
      <Stack direction="row" sx={{ ml: -1.5, minHeight: 34, '& > button': { minWidth: 0 } }}>
        <Suspense>{mayChange && <AuthorsButtons review={review} />}</Suspense>
        <Suspense>{mayRespond && <RespondButton review={review} />}</Suspense>
        {!mayChange && <ReportButton of="review" id={review.id} />}
      </Stack>
    </Stack>
  );
}
