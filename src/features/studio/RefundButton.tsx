import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useWatch } from 'react-hook-form';
import { rupees } from '../../../contract/money';
import { refundSchema } from '../../../contract/requests/orders';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { useRefundMutation } from '../../api/payments';
import { Field } from '../../components/form/Field';
import { Form } from '../../components/form/Form';
import { DialogButtons, FormDialog } from '../../components/form/FormDialog';
import { Toggle } from '../../components/form/Toggle';
import { blankUnits, unitsChosen, UnitsFields, useChosenWorth } from '../../components/form/UnitsFields';
import { t } from '../../lib/i18n/inner';
import { useDialogDraft } from '../drafts/useDraft';
import { useToast } from '../toast/useToast';
import { isOpen } from '../../../contract/claims';

const says = t.studio.refund;

function Choices({ parcel, onCancel }: { parcel: Parcel; onCancel(): void }): ReactElement {
  const { shipping } = parcel.left;
  const amount = useChosenWorth(parcel) + (useWatch({ name: 'shipping' }) ? shipping : 0);
  return (
    <>
      <UnitsFields parcel={parcel} />
      {shipping > 0 && <Toggle isCheckbox name="shipping" label={says.shipping(rupees(shipping))} />}
      <Field multiline name="reason" label={says.reason} />
      <DialogButtons
        color="error"
        disabled={amount === 0}
        submit={says.confirm(rupees(amount))}
        cancel={t.studio.goBack}
        onCancel={onCancel}
      />
    </>
  );
}

export function RefundButton({ order, parcel }: { order: Order; parcel: Parcel }): ReactElement | null {
  const toast = useToast();
  const [refund] = useRefundMutation();
  // A draft from before another refund would ask for pieces that are no longer there to refund.
  const { form, dialog, open, finish } = useDialogDraft(
    `refund:${parcel.id}:${parcel.left.amount}`,
    blankUnits(parcel),
  );
  const paidAt = order.paymentMethod === 'online' ? 'confirmed' : 'delivered';
  // An open request has its own button for this.
  const isAsked = parcel.claims.some(isOpen);
  // A deposit alone goes back by cancelling.
  const isHalfPaid = parcel.stages?.isBalancePaid === false && parcel.status !== 'cancelled';
  if (
    isAsked ||
    isHalfPaid ||
    parcel.left.amount === 0 ||
    !parcel.history.some(({ status }) => status === paidAt)
  )
    return null;

  async function send(typed: { reason: string; shipping?: boolean }): Promise<void> {
    const made = await refund({
      ...typed,
      orderId: order.id,
      parcelId: parcel.id,
      lines: unitsChosen(typed, parcel),
    }).unwrap();
    toast.show(t.orders.refund[made.refund.status](rupees(made.refund.amount)));
    finish();
  }

  return (
    <>
      <Button size="small" color="inherit" onClick={open}>
        {says.open}
      </Button>
      <FormDialog
        {...dialog}
        maxWidth="sm"
        title={says.title(order.number)}
        lead={says.help[order.paymentMethod]}
      >
        <Form key={parcel.left.amount} {...form} schema={refundSchema} onSubmit={send}>
          <Choices parcel={parcel} onCancel={finish} />
        </Form>
      </FormDialog>
    </>
  );
}
