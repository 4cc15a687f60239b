import { Box, Stack } from '@mui/material';
import { useEffect, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useFormContext, useFormState, useWatch } from 'react-hook-form';
import { LIMITS } from '../../../contract/limits';
import { replyRequest, type ReplyRequest } from '../../../contract/requests/conversations';
import { verbatim, type Input } from '../../../contract/requests/fields';
import { useSendPhoto } from '../../api/images';
import { Field } from '../../components/form/Field';
import { Form, Submit } from '../../components/form/Form';
import { filesIn, PhotosField } from '../../components/form/PhotosField';
import { conversations as says } from '../../lib/i18n/conversations';
import { useAuth } from '../auth/useAuth';
import { useDraft } from '../drafts/useDraft';

const schema = replyRequest.pick(['text']).shape({ images: verbatim('Photos', LIMITS.message).default('') });
type Typed = Input<typeof schema>;
const BLANK: Typed = { text: '', images: '' };

interface FieldsProps {
  /** In a dialog, where it is all that there is to do. */
  isAlone?: boolean;
  /** Stand before the button that sends. */
  actions?: ReactNode;
}

function Fields({ isAlone, actions, sent }: FieldsProps & { sent: number }): ReactElement {
  const { user } = useAuth();
  const { reset } = useFormContext<Typed>();
  const { isSubmitting } = useFormState();
  const { text = '', images = '' } = useWatch<Typed>();
  const sendPhoto = useSendPhoto({ isPrivate: true });
  const [isUploading, setIsUploading] = useState(false);
  const isReady = !isUploading && (text + images).trim() !== '';
  useEffect(() => {
    if (sent > 0) reset(BLANK);
  }, [sent, reset]);

  // Enter alone makes a new line: keyboards for Indian scripts also use it to settle a word.
  function sendOnControlEnter({ key, ctrlKey, metaKey, currentTarget }: KeyboardEvent): void {
    if (key === 'Enter' && (ctrlKey || metaKey) && isReady && !isSubmitting)
      currentTarget.closest('form')?.requestSubmit();
  }

  return (
    <>
      <Field
        multiline
        name="text"
        label={says.message}
        autoFocus={isAlone}
        minRows={isAlone ? 4 : 2}
        maxRows={10}
        helperText={user ? null : says.ask.guestHelp}
        onKeyDown={sendOnControlEnter}
        slotProps={{ input: { readOnly: isSubmitting } }}
      />
      <Stack direction="row" sx={{ mt: 0.5, columnGap: 2, alignItems: 'start', flexWrap: 'wrap' }}>
        {user && (
          <Box sx={{ pt: 0.5 }}>
            <PhotosField
              most={LIMITS.messagePhotos}
              send={sendPhoto}
              isBusy={isUploading}
              onBusy={setIsUploading}
            />
          </Box>
        )}
        <Stack
          direction="row"
          spacing={1}
          sx={{ ml: 'auto', alignItems: 'center', justifyContent: 'end', flexWrap: 'wrap' }}
        >
          {actions}
          <Submit disabled={!isReady}>{user ? says.send : says.ask.signIn}</Submit>
        </Stack>
      </Stack>
    </>
  );
}

interface MessageFormProps extends FieldsProps {
  /** The name that its draft is kept under. */
  name: string;
  onSend(message: ReplyRequest): Promise<unknown>;
}

/** A guest can write too, and is led to sign in. */
export function MessageForm({ name, onSend, ...fields }: MessageFormProps): ReactElement {
  const { user, sendToSignIn } = useAuth();
  const { form, drop } = useDraft(name, BLANK);
  const [sent, setSent] = useState(0);

  async function send({ text, images }: Typed): Promise<void> {
    if (!user) return sendToSignIn();
    await onSend({ text, photos: filesIn(images) });
    drop();
    setSent((count) => count + 1);
  }

  return (
    <Form
      schema={schema}
      initial={form.initial}
      onType={(typed) => (typed.text || typed.images ? form.onType(typed) : drop())}
      onSubmit={send}
    >
      <Fields {...fields} sent={sent} />
    </Form>
  );
}
