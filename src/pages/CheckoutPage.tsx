import { Box, Button, Stack } from '@mui/material';
import { Package, ShoppingBag } from 'lucide-react';
import type { ReactElement } from 'react';
import { useGetCartQuery } from '../api/cart';
import { BrowseButton } from '../components/BrowseButton';
import { Loaded } from '../components/Loaded';
import { Notice } from '../components/Notice';
import { TitledPage } from '../components/Page';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { Spinner } from '../components/Spinner';
import { AddressPicker } from '../features/addresses/AddressPicker';
import { useCart } from '../features/cart/useCart';
import { BillingChoice, GiftChoice, NeededBy } from '../features/checkout/Choices';
import { ParcelList } from '../features/checkout/ParcelList';
import { PaymentPicker } from '../features/checkout/PaymentPicker';
import { Step } from '../features/checkout/Step';
import { Summary } from '../features/checkout/Summary';
import { UnpaidOrders } from '../features/checkout/UnpaidOrders';
import { useCheckout } from '../features/checkout/useCheckout';
import { t } from '../lib/i18n/inner';

function Steps(): ReactElement {
  const { items, parcels } = useCart();
  const checkout = useCheckout();
  if (items.length === 0 && checkout.isPlacing) return <Spinner />;
  if (items.length === 0) {
    return (
      <>
        <UnpaidOrders />
        {checkout.hasFailedToPlace ? (
          <Notice icon={Package} title={t.checkout.unsure} text={t.checkout.unsureHelp}>
            <Button variant="contained" href="/orders">
              {t.nav.orders}
            </Button>
          </Notice>
        ) : (
          <Notice icon={ShoppingBag} title={t.cart.empty} text={t.cart.emptyHelp}>
            <BrowseButton />
            <Button href="/orders">{t.nav.orders}</Button>
          </Notice>
        )}
      </>
    );
  }
  const packed = parcels.map((parcel) => ({
    ...parcel,
    lines: items.filter(({ artisanId }) => artisanId === parcel.artisan.id),
  }));
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 1fr) 380px' },
        gap: { xs: 3, md: 6 },
        alignItems: 'start',
      }}
    >
      <Stack spacing={4}>
        <Step number={1} title={t.checkout.address}>
          <AddressPicker chosen={checkout.address} onChoose={checkout.chooseAddress} />
          {checkout.address && (
            <Box sx={{ mt: 1 }}>
              <GiftChoice checkout={checkout} />
              <BillingChoice checkout={checkout}>
                <AddressPicker
                  label={t.checkout.billing}
                  chosen={checkout.billingAddress}
                  onChoose={checkout.chooseBillingAddress}
                />
              </BillingChoice>
            </Box>
          )}
        </Step>
        <Step number={2} title={t.checkout.payment}>
          <PaymentPicker
            chosen={checkout.paymentMethod}
            problem={checkout.paymentProblem}
            onChoose={checkout.choosePaymentMethod}
          />
        </Step>
        <Step number={3} title={t.checkout.review(parcels.length)}>
          <ParcelList parcels={checkout.quote?.parcels ?? packed} />
          <NeededBy checkout={checkout} />
        </Step>
      </Stack>
      <Summary checkout={checkout} />
    </Box>
  );
}

export default function CheckoutPage(): ReactElement {
  const cart = useGetCartQuery(undefined, { refetchOnMountOrArgChange: true });
  return (
    <TitledPage title={t.checkout.title} width="lg">
      <Loaded query={cart} skeleton={<PanelSkeletons count={3} height={180} />}>
        {() => <Steps />}
      </Loaded>
    </TitledPage>
  );
}
