import { Box } from '@mui/material';
import { MapPin } from 'lucide-react';
import type { ReactElement } from 'react';
import { useListAddressesQuery } from '../api/addresses';
import { choiceGrid } from '../components/ChoiceCard';
import { Loaded } from '../components/Loaded';
import { Notice } from '../components/Notice';
import { TitledPage } from '../components/Page';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { AddressCard } from '../features/addresses/AddressCard';
import { AddressDialogButton } from '../features/addresses/AddressDialogButton';
import { t } from '../lib/i18n/inner';

export default function AddressesPage(): ReactElement {
  const addresses = useListAddressesQuery();
  return (
    <TitledPage title={t.addresses.title} action={<AddressDialogButton variant="contained" />}>
      <Loaded query={addresses} skeleton={<PanelSkeletons count={1} height={156} />}>
        {({ items }) =>
          items.length === 0 ? (
            <Notice icon={MapPin} title={t.addresses.none} text={t.addresses.noneHelp} />
          ) : (
            <Box sx={choiceGrid}>
              {items.map((address) => (
                <AddressCard key={address.id} address={address} />
              ))}
            </Box>
          )
        }
      </Loaded>
    </TitledPage>
  );
}
