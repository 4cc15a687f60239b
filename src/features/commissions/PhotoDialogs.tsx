import { Button } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { COMMISSION_DAYS } from '../../../contract/commissions';
import { LIMITS } from '../../../contract/limits';
import { changeRequest, progressRequest } from '../../../contract/requests/commissions';
import { verbatim, type Input } from '../../../contract/requests/fields';
import type { Commission } from '../../../contract/wire/commissions';
import { useAskForChangeMutation, useReportProgressMutation } from '../../api/commissions';
import { useSendPhoto } from '../../api/images';
import { Field } from '../../components/form/Field';
import { Form } from '../../components/form/Form';
import { DialogButtons, FormDialog } from '../../components/form/FormDialog';
import { filesIn, PhotosField } from '../../components/form/PhotosField';
import { Toggle } from '../../components/form/Toggle';
import { commissions } from '../../lib/i18n/commissions';
import { conversations } from '../../lib/i18n/conversations';
import { useDialogDraft } from '../drafts/useDraft';
import { useToast } from '../toast/useToast';

const { progress, change } = commissions;

const images = verbatim('Photos', LIMITS.message).default('');
const changeSchema = changeRequest.pick(['text']).shape({ images });
const progressSchema = progressRequest
  .pick(['text', 'isFinished'])
  .shape({ images: images.test('some', progress.noPhotos, (typed) => filesIn(typed).length > 0) });

function PhotosAndButtons({
  submit,
  onCancel,
  children,
}: {
  submit: string;
  onCancel(): void;
  children?: ReactNode;
}): ReactElement {
  const send = useSendPhoto({ isPrivate: true });
  const [isUploading, setIsUploading] = useState(false);
  return (
    <>
      <PhotosField most={LIMITS.messagePhotos} send={send} isBusy={isUploading} onBusy={setIsUploading} />
      {children}
      <DialogButtons disabled={isUploading} submit={submit} onCancel={onCancel} />
    </>
  );
}

export function ProgressButton({ commission: { id, step } }: { commission: Commission }): ReactElement {
  const toast = useToast();
  const [report] = useReportProgressMutation();
  const { form, dialog, open, finish } = useDialogDraft(`progress:${id}`, { images: '' });

  async function send({ images, ...said }: Input<typeof progressSchema>): Promise<void> {
    await report({ id, ...said, photos: filesIn(images) }).unwrap();
    toast.show(progress.sent);
    finish();
  }

  return (
    <>
      <Button size="small" variant="contained" onClick={open}>
        {progress.label}
      </Button>
      <FormDialog
        {...dialog}
        maxWidth="sm"
        title={progress.title}
        lead={step === 'waiting' ? progress.lead : progress.leadOnceBegun}
      >
        <Form {...form} schema={progressSchema} onSubmit={send}>
          <PhotosAndButtons submit={conversations.send} onCancel={finish}>
            <Field multiline minRows={2} name="text" label={progress.note} />
            <Toggle isCheckbox name="isFinished" label={progress.isFinished} help={progress.isFinishedHelp} />
          </PhotosAndButtons>
        </Form>
      </FormDialog>
    </>
  );
}

export function ChangeButton({ commission: { id, changesLeft } }: { commission: Commission }): ReactElement {
  const toast = useToast();
  const [ask] = useAskForChangeMutation();
  const { form, dialog, open, finish } = useDialogDraft(`change:${id}`, { images: '' });

  async function send({ images, text }: Input<typeof changeSchema>): Promise<void> {
    await ask({ id, text, photos: filesIn(images) }).unwrap();
    toast.show(change.sent);
    finish();
  }

  return (
    <>
      <Button size="small" variant="outlined" onClick={open}>
        {change.label}
      </Button>
      <FormDialog
        {...dialog}
        maxWidth="sm"
        title={change.label}
        lead={change.lead(changesLeft, COMMISSION_DAYS.change)}
      >
        <Form {...form} schema={changeSchema} onSubmit={send}>
          <Field autoFocus multiline minRows={3} name="text" label={change.what} />
          <PhotosAndButtons submit={change.send} onCancel={finish} />
        </Form>
      </FormDialog>
    </>
  );
}
