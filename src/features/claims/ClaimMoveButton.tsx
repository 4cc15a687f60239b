import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { isFault, NEEDS_NOTE } from '../../../contract/claims';
import { rupees } from '../../../contract/money';
import { text } from '../../../contract/requests/fields';
import { claimMoveRequest, type ClaimMoveRequest } from '../../../contract/requests/money';
import type { Claim } from '../../../contract/wire/claims';
import { useMoveClaimMutation } from '../../api/claims';
import { Choice } from '../../components/form/Choice';
import { Field } from '../../components/form/Field';
import { Form } from '../../components/form/Form';
import { DialogButtons, FormDialog } from '../../components/form/FormDialog';
import { claims as says } from '../../lib/i18n/claims';
import { t } from '../../lib/i18n/inner';
import { useDialogDraft } from '../drafts/useDraft';
import { useToast } from '../toast/useToast';

export type Target = keyof typeof says.moves;

const optional = claimMoveRequest.omit(['status']);
const reasoned = optional.shape({ note: text('Note', 2000).required(says.sayWhy) });

interface ClaimMoveButtonProps {
  claim: Claim;
  to: Target;
  /** A cash parcel that never came. */
  isUnpaid: boolean;
}

export function ClaimMoveButton({ claim, to, isUnpaid }: ClaimMoveButtonProps): ReactElement {
  const toast = useToast();
  const [move] = useMoveClaimMutation();
  const isComingBack = claim.history.some(({ status }) => status === 'accepted');
  const whenBack = claim.reason === 'damaged' ? 'written_off' : 'restocked';
  const { form, dialog, open, finish } = useDialogDraft(`claim:${claim.id}:${claim.status}:${to}`, {
    goods: isComingBack ? whenBack : 'kept',
  });
  const needsNote = NEEDS_NOTE.includes(to);
  const isRefund = to === 'refunded';
  const label = isRefund
    ? isUnpaid
      ? says.writeOff
      : says.refundOf(rupees(claim.worth))
    : says.moves[to].label;
  const lead =
    (isRefund && isUnpaid && says.unpaid) ||
    (to === 'declined' && isFault(claim.reason) && says.declinedFault) ||
    says.moves[to].lead;

  async function send(typed: Omit<ClaimMoveRequest, 'status'>): Promise<void> {
    await move({ id: claim.id, status: to, ...typed })
      .unwrap()
      .catch((error: unknown) => {
        // If the other side has just acted, this dialog leaves with its button.
        toast.fail(error);
        throw error;
      });
    toast.show(says.moved);
    finish();
  }

  return (
    <>
      <Button size="small" variant={isRefund || to === 'sent_back' ? 'contained' : 'outlined'} onClick={open}>
        {label}
      </Button>
      <FormDialog {...dialog} title={says.moves[to].title} lead={lead}>
        <Form {...form} schema={needsNote ? reasoned : optional} onSubmit={send}>
          {isRefund && claim.reason !== 'not_arrived' && (
            <Choice name="goods" label={says.goods} options={Object.entries(says.fates)} />
          )}
          <Field multiline minRows={2} name="note" label={needsNote ? says.why : says.note} />
          <DialogButtons submit={label} cancel={t.studio.goBack} onCancel={finish} />
        </Form>
      </FormDialog>
    </>
  );
}
