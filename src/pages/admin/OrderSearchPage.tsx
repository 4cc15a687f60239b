import type { ReactElement } from 'react';
import { TitledPage } from '../../components/Page';
import { Filters } from '../../features/admin/Filters';
import { OrderLeads } from '../../features/admin/OrderLeads';
import { admin } from '../../lib/i18n/admin';
import { t } from '../../lib/i18n/inner';

export default function OrderSearchPage(): ReactElement {
  return (
    <TitledPage title={admin.titles.orders} lead={admin.orders.lead}>
      <Filters search={admin.orders.search} statuses={t.statuses} />
      <OrderLeads />
    </TitledPage>
  );
}
