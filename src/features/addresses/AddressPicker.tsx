import { Paper, RadioGroup, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import type { Address } from '../../../contract/wire/account';
import { useListAddressesQuery } from '../../api/addresses';
import { AddressLines } from '../../components/AddressLines';
import { ChoiceCard, choiceGrid } from '../../components/ChoiceCard';
import { Loaded } from '../../components/Loaded';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { t } from '../../lib/i18n/inner';
import { AddressDialogButton } from './AddressDialogButton';
import { AddressForm } from './AddressForm';

interface AddressPickerProps {
  label?: string;
  chosen: Address | undefined;
  onChoose(id: string): void;
}

export function AddressPicker({
  label = t.checkout.address,
  chosen,
  onChoose,
}: AddressPickerProps): ReactElement {
  const addresses = useListAddressesQuery();
  return (
    <Loaded query={addresses} skeleton={<PanelSkeletons count={1} height={156} />}>
      {({ items }) =>
        items.length === 0 ? (
          <Paper variant="outlined" sx={{ p: { xs: 2, md: 3 } }}>
            <AddressForm />
          </Paper>
        ) : (
          <>
            <RadioGroup
              aria-label={label}
              value={chosen?.id ?? ''}
              onChange={(_event, id) => onChoose(id)}
              sx={choiceGrid}
            >
              {items.map((address) => (
                <ChoiceCard key={address.id} value={address.id}>
                  <AddressLines address={address} />
                </ChoiceCard>
              ))}
            </RadioGroup>
            <Stack direction="row" sx={{ mt: 1, ml: -1 }}>
              <AddressDialogButton place={label} size="small" onSaved={({ id }) => onChoose(id)} />
              {chosen && <AddressDialogButton key={chosen.id} place={label} size="small" address={chosen} />}
            </Stack>
          </>
        )
      }
    </Loaded>
  );
}
