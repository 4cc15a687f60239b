import { useState, type ReactElement } from 'react';
import type { Input } from '../../../contract/requests/fields';
import { reviewSchema } from '../../../contract/requests/reviews';
import type { Review, ReviewedPiece } from '../../../contract/wire/reviews';
import { perMinute } from '../../api/pace';
import { useChangeReviewMutation, useWriteReviewMutation } from '../../api/reviews';
import { Field } from '../../components/form/Field';
import { Form } from '../../components/form/Form';
import { DialogButtons, FormDialog } from '../../components/form/FormDialog';
import { t } from '../../lib/i18n/inner';
import { useToast } from '../toast/useToast';
import { filesIn, PhotosField } from '../../components/form/PhotosField';
import { StarsField } from './StarsField';
import { useReviewDraft } from './useReviewDraft';
import { useSendPhoto } from '../../api/images';

const countTry = perMinute(10);

export interface ReviewDialogProps {
  piece: Pick<ReviewedPiece, 'id' | 'title'>;
  /** The review to change. Without one, it writes a new one. */
  review?: Review;
}

export default function ReviewDialog({ piece, review }: ReviewDialogProps): ReactElement {
  const toast = useToast();
  const sendPhoto = useSendPhoto();
  const [write] = useWriteReviewMutation();
  const [change] = useChangeReviewMutation();
  const { form, dialog, finish } = useReviewDraft(piece.id, review);
  const [isUploading, setIsUploading] = useState(false);

  async function save({ rating, comment, images }: Input<typeof reviewSchema>): Promise<void> {
    countTry(piece.id);
    const content = { rating: Number(rating), comment, images: filesIn(images) };
    await (
      review ? change({ ...content, id: review.id }) : write({ ...content, productId: piece.id })
    ).unwrap();
    toast.show(review ? t.reviewing.changed : t.reviewing.published);
    finish();
  }

  return (
    <FormDialog {...dialog} maxWidth="sm" title={piece.title} lead={t.reviewing.writeHelp}>
      <Form {...form} schema={reviewSchema} onSubmit={save}>
        <StarsField />
        <Field multiline minRows={4} name="comment" label={t.reviewing.comment} />
        <PhotosField send={sendPhoto} isBusy={isUploading} onBusy={setIsUploading} />
        <DialogButtons
          disabled={isUploading}
          submit={review ? t.reviews.save : t.reviews.publish}
          onCancel={finish}
        />
      </Form>
    </FormDialog>
  );
}
