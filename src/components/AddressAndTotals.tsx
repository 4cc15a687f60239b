import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { PostalAddress } from '../../contract/wire/account';
import type { Order } from '../../contract/wire/orders';
import { t } from '../lib/i18n/inner';
import { AddressLines } from './AddressLines';
import { GiftNote } from './GiftNote';
import { TotalsTable } from './TotalsTable';

function Addressed({ title, address }: { title: string; address: PostalAddress }): ReactElement {
  return (
    <div>
      <Typography variant="overline" color="textSecondary">
        {title}
      </Typography>
      <AddressLines address={address} />
    </div>
  );
}

export function AddressAndTotals({ order }: { order: Order }): ReactElement {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: { sm: '1fr 260px' }, gap: 3, typography: 'body2' }}>
      <Stack spacing={2} sx={{ minWidth: 0 }}>
        <Addressed title={t.checkout.address} address={order.address} />
        {order.billingAddress && <Addressed title={t.checkout.billing} address={order.billingAddress} />}
        <GiftNote order={order} />
      </Stack>
      <TotalsTable {...order} />
    </Box>
  );
}
