import { Button, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useMatch } from 'react-router-dom';
import { useGetMeQuery } from '../api/auth';
import { LIVE, useListPurchasesQuery } from '../api/orders';
import { AddressLines } from '../components/AddressLines';
import { Loaded } from '../components/Loaded';
import { TitledPage } from '../components/Page';
import { Pager } from '../components/Pager';
import { Panel } from '../components/Panel';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { ConfirmAddress } from '../features/account/ConfirmAddress';
import { Tallies } from '../features/account/Tallies';
import { useAuth } from '../features/auth/useAuth';
import { OrderRows } from '../features/orders/OrderRows';
import { date } from '../lib/format';
import { t } from '../lib/i18n/inner';
import { useUrlState } from '../lib/url';

const LATEST = 3;

function Orders({ showsAll }: { showsAll: boolean }): ReactElement {
  const { page } = useUrlState();
  const query = useListPurchasesQuery(showsAll ? { page, limit: 20 } : { limit: LATEST }, LIVE);
  return (
    <section>
      <Stack
        direction="row"
        sx={{ mb: 1.5, minHeight: 34, justifyContent: 'space-between', alignItems: 'center' }}
      >
        <Typography variant="h4" component="h2">
          {showsAll ? t.dashboard.allOrders : t.dashboard.latestOrders}
        </Typography>
        {!showsAll && (query.data?.total ?? 0) > LATEST && (
          <Button size="small" href="/account/orders">
            {t.home.seeAll}
          </Button>
        )}
      </Stack>
      <Loaded query={query} skeleton={<PanelSkeletons count={LATEST} height={80} />}>
        {(orders) => (
          <>
            <OrderRows orders={orders.items} />
            {showsAll && <Pager of={orders} />}
          </>
        )}
      </Loaded>
    </section>
  );
}

/** Serves /account, and /account/orders with every order in place of the latest. */
export default function AccountPage(): ReactElement | null {
  const { user } = useAuth();
  const showsAll = useMatch('/account/orders') !== null;
  useGetMeQuery();
  if (!user) return null;
  const manage = (
    <Button size="small" variant="outlined" href="/addresses">
      {user.address ? t.dashboard.manage : t.addresses.add}
    </Button>
  );
  return (
    <TitledPage
      title={t.dashboard.greeting(user.name)}
      lead={t.profile.since(t.roles[user.role], date(user.createdAt))}
    >
      <Stack spacing={4}>
        <ConfirmAddress />
        <Tallies />
        <Orders showsAll={showsAll} />
        <Panel
          title={t.dashboard.address}
          text={user.address ? undefined : t.addresses.noneHelp}
          action={manage}
        >
          {user.address && <AddressLines address={user.address} />}
        </Panel>
      </Stack>
    </TitledPage>
  );
}
