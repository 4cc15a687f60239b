import { Button, Paper, Stack } from '@mui/material';
import { PackageCheck } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { rupees } from '../../contract/money';
import type { Order } from '../../contract/wire/orders';
import { AddressAndTotals } from '../components/AddressAndTotals';
import { Notice } from '../components/Notice';
import { Page } from '../components/Page';
import { OrderInUrl } from '../features/checkout/OrderInUrl';
import { ParcelList } from '../features/checkout/ParcelList';
import { trackPurchase } from '../lib/analytics';
import { t } from '../lib/i18n/inner';

function Thanks({ order }: { order: Order }): ReactElement {
  useEffect(() => trackPurchase(order), [order]);
  // Once a parcel has moved on, these totals and dates may no longer hold.
  if (order.parcels.some(({ status }) => status !== 'confirmed')) return <Navigate replace to="/orders" />;
  const { title, lead } = t.thanks[order.paymentMethod];
  return (
    <Stack spacing={2} sx={{ maxWidth: 680, mx: 'auto', mt: -4 }}>
      <Notice icon={PackageCheck} level="h1" title={title} text={lead(order.number, rupees(order.total))}>
        <Button variant="contained" href="/orders">
          {t.thanks.follow}
        </Button>
        <Button href="/shop">{t.thanks.keepBrowsing}</Button>
      </Notice>
      <ParcelList parcels={order.parcels} level="h2" />
      <Paper variant="outlined" sx={{ p: { xs: 2, md: 3 } }}>
        <AddressAndTotals order={order} />
      </Paper>
    </Stack>
  );
}

/** Serves /payment-success and /order-success. */
export default function OrderSuccessPage(): ReactElement {
  return (
    <Page title={t.thanks.title} width="md">
      <OrderInUrl>{(order) => <Thanks order={order} />}</OrderInUrl>
    </Page>
  );
}
