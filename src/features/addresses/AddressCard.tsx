import { Button, Chip, Paper, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import type { Address } from '../../../contract/wire/account';
import { useMakeDefaultAddressMutation, useRemoveAddressMutation } from '../../api/addresses';
import { AddressLines } from '../../components/AddressLines';
import { ConfirmButton } from '../../components/ConfirmButton';
import { t } from '../../lib/i18n/inner';
import { useToast } from '../toast/useToast';
import { AddressDialogButton } from './AddressDialogButton';

export function AddressCard({ address }: { address: Address }): ReactElement {
  const { report } = useToast();
  const [makeDefault] = useMakeDefaultAddressMutation();
  const [remove] = useRemoveAddressMutation();
  return (
    <Paper component="article" variant="outlined" sx={{ p: 2.5, pb: 1.5 }}>
      <Stack direction="row" spacing={1} sx={{ justifyContent: 'space-between' }}>
        <AddressLines address={address} />
        {address.isDefault && <Chip size="small" color="secondary" label={t.addresses.isDefault} />}
      </Stack>
      <Stack direction="row" sx={{ mt: 1, ml: -1.5, flexWrap: 'wrap' }}>
        <AddressDialogButton size="small" address={address} />
        {!address.isDefault && (
          <Button
            size="small"
            onClick={() => void report(makeDefault(address.id), t.addresses.defaultChanged)}
          >
            {t.addresses.makeDefault}
          </Button>
        )}
        <ConfirmButton
          color="error"
          label={t.actions.remove}
          question={t.addresses.removeQuestion}
          consequence={t.addresses.removeHelp}
          onConfirm={() => report(remove(address.id), t.addresses.removed)}
        />
      </Stack>
    </Paper>
  );
}
