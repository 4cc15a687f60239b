import type { ReactElement } from 'react';
import { Page } from '../components/Page';
import { OrderInUrl } from '../features/checkout/OrderInUrl';
import { TestGateway } from '../features/checkout/TestGateway';
import { t } from '../lib/i18n/inner';

export default function MockPaymentPage(): ReactElement {
  return (
    <Page title={t.payment.title} width="sm">
      <OrderInUrl>{(order) => <TestGateway order={order} />}</OrderInUrl>
    </Page>
  );
}
