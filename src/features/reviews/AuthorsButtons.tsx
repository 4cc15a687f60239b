import type { ReactElement } from 'react';
import type { Review } from '../../../contract/wire/reviews';
import { useDeleteReviewMutation } from '../../api/reviews';
import { ConfirmButton } from '../../components/ConfirmButton';
import { t } from '../../lib/i18n/t';
import { useToast } from '../toast/useToast';
import { ReviewButton } from './ReviewButton';

export default function AuthorsButtons({ review }: { review: Review }): ReactElement {
  const { report } = useToast();
  const [remove] = useDeleteReviewMutation();
  return (
    <>
      <ReviewButton size="small" piece={review.product} review={review} />
      <ConfirmButton
        color="error"
        label={t.reviews.remove}
        question={t.reviews.removeQuestion}
        consequence={t.reviews.removeHelp}
        onConfirm={() => report(remove(review.id), t.reviews.removed)}
      />
    </>
  );
}
