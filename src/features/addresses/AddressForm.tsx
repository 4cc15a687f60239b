import { Box, Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { addressRequest, type AddressRequest } from '../../../contract/requests/address';
import { STATES } from '../../../contract/states';
import type { Address } from '../../../contract/wire/account';
import { useAddAddressMutation, useChangeAddressMutation } from '../../api/addresses';
import { Field } from '../../components/form/Field';
import { Form, Submit } from '../../components/form/Form';
import { t } from '../../lib/i18n/inner';
import { useAuth } from '../auth/useAuth';
import type { Draft } from '../drafts/draftsSlice';
import { useDraft } from '../drafts/useDraft';
import { useToast } from '../toast/useToast';

export interface AddressFormProps {
  /** The address to change. Without one, the form adds a new one. */
  address?: Address;
  onSaved?(address: Address): void;
  onCancel?(): void;
}

const typedOf = ({ name, phone, line1, line2, city, state, pincode }: Address): Draft => ({
  name,
  phone,
  line1,
  line2,
  city,
  state: t.state(state),
  pincode,
});

export const draftName = (address: Address | undefined): string => `address:${address?.id ?? 'new'}`;

export function AddressForm({ address, onSaved, onCancel }: AddressFormProps): ReactElement {
  const toast = useToast();
  const { user } = useAuth();
  const [add] = useAddAddressMutation();
  const [change] = useChangeAddressMutation();
  const draft = useDraft(
    draftName(address),
    address ? typedOf(address) : { name: user?.name ?? '', phone: user?.phone ?? '' },
  );

  async function save(values: AddressRequest): Promise<void> {
    const saved = await (address ? change({ ...values, id: address.id }) : add(values)).unwrap();
    draft.drop();
    toast.show(t.addresses.saved);
    onSaved?.(saved.address);
  }

  const wide = { gridColumn: '1 / -1' };
  return (
    <Form schema={addressRequest} {...draft.form} onSubmit={save}>
      <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 1fr' }, columnGap: 2, rowGap: 1, pt: 1 }}>
        <Field name="name" label={t.addresses.name} autoComplete="name" />
        <Field name="phone" type="tel" label={t.addresses.phone} autoComplete="tel" />
        <Field name="line1" label={t.addresses.line1} autoComplete="address-line1" sx={wide} />
        <Field name="line2" label={t.addresses.line2} autoComplete="address-line2" />
        <Field name="city" label={t.addresses.city} autoComplete="address-level2" />
        <Field
          name="state"
          label={t.addresses.state}
          autoComplete="address-level1"
          suggestions={STATES.map(t.state)}
        />
        <Field
          name="pincode"
          label={t.addresses.pincode}
          autoComplete="postal-code"
          slotProps={{ htmlInput: { inputMode: 'numeric' } }}
        />
      </Box>
      <Stack direction="row" spacing={1}>
        <Submit>{t.addresses.save}</Submit>
        {onCancel && (
          <Button color="inherit" onClick={onCancel}>
            {t.actions.cancel}
          </Button>
        )}
      </Stack>
    </Form>
  );
}
