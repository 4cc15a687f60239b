import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { rupees } from '../../../contract/money';
import { cancelRequest } from '../../../contract/requests/orders';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { useMoveParcelMutation } from '../../api/orders';
import { Field } from '../../components/form/Field';
import { Form } from '../../components/form/Form';
import { DialogButtons, FormDialog } from '../../components/form/FormDialog';
import { blankUnits, unitsChosen, UnitsFields, useChosenWorth } from '../../components/form/UnitsFields';
import { claims } from '../../lib/i18n/claims';
import { t } from '../../lib/i18n/inner';
import { useDialogDraft } from '../drafts/useDraft';
import { useToast } from '../toast/useToast';

const says = claims.cancelSome;
const schema = cancelRequest.pick(['reason']);

function Buttons({ parcel, onCancel }: { parcel: Parcel; onCancel(): void }): ReactElement {
  const worth = useChosenWorth(parcel);
  return (
    <DialogButtons
      color="error"
      disabled={worth === 0}
      submit={says.confirm(rupees(worth))}
      cancel={t.studio.goBack}
      onCancel={onCancel}
    />
  );
}

export function CancelPiecesButton({ order, parcel }: { order: Order; parcel: Parcel }): ReactElement {
  const toast = useToast();
  const [move] = useMoveParcelMutation();
  const { form, dialog, open, finish } = useDialogDraft(
    `cancel:${parcel.id}:${parcel.left.amount}`,
    blankUnits(parcel),
  );

  async function send(typed: { reason?: string }): Promise<void> {
    const lines = unitsChosen(typed, parcel);
    const { error } = await move({
      id: order.id,
      parcelId: parcel.id,
      status: 'cancelled',
      reason: typed.reason,
      lines,
    });
    if (error) return toast.fail(error);
    toast.show(says.done);
    finish();
  }

  return (
    <>
      <Button size="small" color="error" onClick={open}>
        {says.open}
      </Button>
      <FormDialog {...dialog} maxWidth="sm" title={says.title} lead={says.lead}>
        <Form key={parcel.left.amount} {...form} schema={schema} onSubmit={send}>
          <UnitsFields parcel={parcel} />
          <Field multiline name="reason" label={says.reason} />
          <Buttons parcel={parcel} onCancel={finish} />
        </Form>
      </FormDialog>
    </>
  );
}
