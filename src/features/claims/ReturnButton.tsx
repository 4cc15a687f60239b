import { Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import * as yup from 'yup';
import { needsPhotos, type ClaimReason } from '../../../contract/claims';
import { claimRequest } from '../../../contract/requests/money';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { useOpenClaimMutation } from '../../api/claims';
import { useSendPhoto } from '../../api/images';
import { Choice } from '../../components/form/Choice';
import { Field } from '../../components/form/Field';
import { Form } from '../../components/form/Form';
import { DialogButtons, FormDialog } from '../../components/form/FormDialog';
import { filesIn, PhotosField } from '../../components/form/PhotosField';
import { blankUnits, unitsChosen, UnitsFields } from '../../components/form/UnitsFields';
import { date } from '../../lib/format';
import { claims } from '../../lib/i18n/claims';
import { useDialogDraft } from '../drafts/useDraft';
import { useToast } from '../toast/useToast';

const says = claims.ask;

const schema = claimRequest.pick(['reason', 'note']).shape({
  images: yup
    .string()
    .default('')
    .test(
      'shown',
      says.noPhotos,
      (typed, { parent }) =>
        !needsPhotos((parent as { reason: ClaimReason }).reason) || filesIn(typed).length > 0,
    ),
});

function Buttons({
  parcel,
  isUploading,
  onCancel,
}: {
  parcel: Parcel;
  isUploading: boolean;
  onCancel(): void;
}): ReactElement {
  const isChosen = unitsChosen(useWatch(), parcel).length > 0;
  return (
    <DialogButtons
      disabled={isUploading || !isChosen}
      submit={isChosen ? says.send : says.noPieces}
      onCancel={onCancel}
    />
  );
}

export function ReturnButton({ order, parcel }: { order: Order; parcel: Parcel }): ReactElement | null {
  const toast = useToast();
  const [ask] = useOpenClaimMutation();
  const sendPhoto = useSendPhoto({ isPrivate: true });
  const [isUploading, setIsUploading] = useState(false);
  const reasons = parcel.claimable.filter((reason) => reason !== 'not_arrived');
  const { form, dialog, open, finish } = useDialogDraft(`return:${parcel.id}:${parcel.left.amount}`, {
    reason: 'damaged',
    images: '',
    ...blankUnits(parcel),
  });
  if (reasons.length === 0 || !parcel.returnBy) return null;

  async function send(typed: yup.InferType<typeof schema>): Promise<void> {
    const { reason, note, images } = typed;
    const photos = filesIn(images).map((link) => link.replace(/\?.*/, ''));
    await ask({
      orderId: order.id,
      parcelId: parcel.id,
      reason,
      note,
      photos,
      lines: unitsChosen(typed, parcel),
    }).unwrap();
    toast.show(says.sent);
    finish();
  }

  return (
    <>
      <Button size="small" variant="outlined" onClick={open}>
        {says.open}
      </Button>
      <FormDialog
        {...dialog}
        maxWidth="sm"
        title={says.title(parcel.artisan.name)}
        lead={says.lead(date(parcel.returnBy))}
      >
        <Form {...form} schema={schema} onSubmit={send}>
          {!parcel.stages && <UnitsFields parcel={parcel} />}
          <Choice
            name="reason"
            label={says.reason}
            options={reasons.map((reason) => [reason, claims.reasons[reason]])}
            sx={{ mt: 1 }}
          />
          <Field multiline minRows={2} name="note" label={says.note} />
          <Typography variant="caption" color="textSecondary">
            {says.photosHelp}
          </Typography>
          <PhotosField send={sendPhoto} isBusy={isUploading} onBusy={setIsUploading} />
          <Buttons parcel={parcel} isUploading={isUploading} onCancel={finish} />
        </Form>
      </FormDialog>
    </>
  );
}
