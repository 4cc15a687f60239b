import type { ReactElement } from 'react';
import { Page } from '../components/Page';
import { OrderInUrl } from '../features/checkout/OrderInUrl';
import { RazorpayPayment } from '../features/checkout/RazorpayPayment';
import { t } from '../lib/i18n/inner';

export default function PaymentPage(): ReactElement {
  return (
    <Page title={t.payment.title} width="sm">
      <OrderInUrl>{(order) => <RazorpayPayment key={order.id} order={order} />}</OrderInUrl>
    </Page>
  );
}
