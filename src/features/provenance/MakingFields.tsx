import { useState, type ReactElement } from 'react';
import * as yup from 'yup';
import { LIMITS } from '../../../contract/limits';
import { makingRequest } from '../../../contract/requests/provenance';
import type { Making } from '../../../contract/wire/provenance';
import { useSendPhoto } from '../../api/images';
import { Field } from '../../components/form/Field';
import { DialogButtons } from '../../components/form/FormDialog';
import { filesIn, PhotosField } from '../../components/form/PhotosField';
import { making as says } from '../../lib/i18n/recordKeeping';

export const makingSchema = makingRequest.pick(['story']).shape({ images: yup.string().default('') });
type Typed = yup.InferType<typeof makingSchema>;

export const typedOf = ({ story, photos }: Making): Typed => ({ story, images: photos.join(' ') });
export const makingIn = ({ story, images }: Typed): Making => ({ story, photos: filesIn(images) });

/** The end of a form: the story, its photos and the buttons. */
export function MakingFields({ onCancel }: { onCancel(): void }): ReactElement {
  const send = useSendPhoto();
  const [isUploading, setIsUploading] = useState(false);
  return (
    <>
      <Field multiline minRows={3} name="story" label={says.story} />
      <PhotosField most={LIMITS.makingPhotos} send={send} isBusy={isUploading} onBusy={setIsUploading} />
      <DialogButtons disabled={isUploading} submit={says.save} onCancel={onCancel} />
    </>
  );
}
