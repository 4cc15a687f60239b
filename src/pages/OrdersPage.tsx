import { Button, Stack } from '@mui/material';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { UNDER_WAY, UNDONE, type Status } from '../../contract/parcelMoves';
import { LIVE, useGetOrderQuery, useListPurchasesQuery } from '../api/orders';
import { Loaded } from '../components/Loaded';
import { TitledPage } from '../components/Page';
import { Pager } from '../components/Pager';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { UrlTabs, useUrlTab } from '../components/UrlTabs';
import { OrderLinks } from '../features/commissions/OrderLinks';
import { BuyerMoves } from '../features/orders/BuyerMoves';
import { OrderCard } from '../features/orders/OrderCard';
import { NoOrders } from '../features/orders/OrderRows';
import { PieceLinks } from '../features/provenance/PieceLinks';
import { t } from '../lib/i18n/inner';
import { useUrlState } from '../lib/url';
import type { Order, Parcel } from '../../contract/wire/orders';
import { Aftercare } from '../features/claims/Aftercare';
import { aboutOrder, AskButton } from '../features/conversations/AskButton';
import { DocumentLinks } from '../features/documents/DocumentLinks';

const STATUSES_OF: Record<keyof typeof t.orders.tabs, Status[] | undefined> = {
  all: undefined,
  open: [...UNDER_WAY],
  delivered: ['delivered'],
  cancelled: [...UNDONE, 'returned'],
};

const extras = (order: Order, parcel: Parcel): ReactElement => (
  <>
    <Aftercare order={order} parcel={parcel} actor="buyer">
      <OrderLinks order={order} parcel={parcel} side="shopper" />
      <BuyerMoves order={order} parcel={parcel} />
      {!parcel.stages?.commission && (
        <AskButton size="small" shop={parcel.artisan} about={aboutOrder(order, parcel)} />
      )}
    </Aftercare>
    <DocumentLinks documents={parcel.documents} />
    <PieceLinks order={order} parcel={parcel} />
  </>
);

function AllOrders(): ReactElement {
  const status = STATUSES_OF[useUrlTab(t.orders.tabs)];
  const orders = useListPurchasesQuery({ status, page: useUrlState().page, limit: 10 }, LIVE);
  return (
    <TitledPage title={t.orders.title}>
      <UrlTabs labels={t.orders.tabs} />
      <Loaded query={orders} skeleton={<PanelSkeletons height={360} />}>
        {(page) => (
          <Stack spacing={3}>
            {page.items.length === 0 && <NoOrders />}
            {page.items.map((order) => (
              <OrderCard key={order.id} order={order} extras={extras} />
            ))}
            <Pager of={page} />
          </Stack>
        )}
      </Loaded>
    </TitledPage>
  );
}

function OneOrder({ id }: { id: string }): ReactElement {
  const query = useGetOrderQuery(id, LIVE);
  const back = (
    <Button href="/orders" startIcon={<ArrowLeft size={16} />}>
      {t.dashboard.allOrders}
    </Button>
  );
  return (
    <TitledPage title={t.orders.one} action={back}>
      <Loaded query={query} skeleton={<PanelSkeletons count={1} height={520} />}>
        {({ order }) => <OrderCard unfolded order={order} extras={extras} />}
      </Loaded>
    </TitledPage>
  );
}

export default function OrdersPage(): ReactElement {
  const id = useUrlState().get('order');
  return id ? <OneOrder id={id} /> : <AllOrders />;
}
