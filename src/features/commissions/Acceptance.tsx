import { Alert, Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ComponentType, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { rupees } from '../../../contract/money';
import type { Address } from '../../../contract/wire/account';
import type { Commission } from '../../../contract/wire/commissions';
import { useListAddressesQuery } from '../../api/addresses';
import { useAcceptQuoteMutation } from '../../api/commissions';
import { messageOf } from '../../api/errors';
import { Panel } from '../../components/Panel';
import { date } from '../../lib/format';
import { commissions as says } from '../../lib/i18n/commissions';
import { t } from '../../lib/i18n/inner';
import { paymentPage } from '../checkout/afterOrder';
import { Brief } from './Brief';
import { CancellationTerms } from './CancellationTerms';
import { Price } from './Price';

interface AcceptanceProps {
  commission: Commission;
  AddressPicker: ComponentType<{ chosen: Address | undefined; onChoose(id: string): void }>;
}

/** All that a shopper agrees to, above the button that leads to the first payment. */
export function Acceptance({ commission, AddressPicker }: AcceptanceProps): ReactElement {
  const { id, deposit, validUntil } = commission;
  const navigate = useNavigate();
  const [accept, { error, isLoading }] = useAcceptQuoteMutation();
  const [chosenId, choose] = useState<string>();
  const addresses = useListAddressesQuery().data?.items ?? [];
  const address = addresses.find((one) => one.id === chosenId) ?? addresses[0];

  async function acceptFor(addressId: string): Promise<void> {
    const { data } = await accept({ id, addressId });
    if (data) await navigate(paymentPage(data.order.id), { replace: true });
  }

  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 380px' },
        gap: { xs: 2, md: 3 },
        alignItems: 'start',
      }}
    >
      <Stack spacing={2}>
        <Panel title={says.brief}>
          <Brief commission={commission} />
        </Panel>
        <Panel title={says.terms.title}>
          <CancellationTerms commission={commission} />
        </Panel>
        <Panel title={t.checkout.address}>
          <div>
            <AddressPicker chosen={address} onChoose={choose} />
          </div>
        </Panel>
      </Stack>
      <Box sx={{ position: { md: 'sticky' }, top: 140 }}>
        <Panel title={says.sum.title}>
          <Price commission={commission} />
          {error && <Alert severity="error">{messageOf(error)}</Alert>}
          <Button
            size="large"
            variant="contained"
            disabled={!address}
            loading={isLoading}
            onClick={() => address && void acceptFor(address.id)}
          >
            {says.accept(rupees(deposit))}
          </Button>
          <Typography variant="caption" color="textSecondary">
            {address ? says.acceptHelp : says.noAddress} {says.next.shopper.quoted(date(validUntil))}
          </Typography>
        </Panel>
      </Box>
    </Box>
  );
}
