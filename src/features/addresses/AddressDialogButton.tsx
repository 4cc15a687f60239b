import { Button, type ButtonProps } from '@mui/material';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { FormDialog } from '../../components/form/FormDialog';
import { t } from '../../lib/i18n/inner';
import { useDialogDraft } from '../drafts/useDraft';
import { AddressForm, draftName, type AddressFormProps } from './AddressForm';

type AddressDialogButtonProps = Omit<AddressFormProps, 'onCancel'> &
  Pick<ButtonProps, 'variant' | 'size'> & {
    /** Tells apart two buttons for one address on the same page. */
    place?: string;
  };

export function AddressDialogButton({
  address,
  onSaved,
  place = '',
  ...look
}: AddressDialogButtonProps): ReactElement {
  const { dialog, open, finish } = useDialogDraft(draftName(address), undefined, place);
  const title = address ? t.addresses.editTitle : t.addresses.add;
  return (
    <>
      <Button {...look} startIcon={!address && <Plus size={16} />} onClick={open}>
        {title}
      </Button>
      <FormDialog {...dialog} title={title} maxWidth="sm">
        <AddressForm
          address={address}
          onCancel={finish}
          onSaved={(saved) => {
            finish();
            onSaved?.(saved);
          }}
        />
      </FormDialog>
    </>
  );
}
