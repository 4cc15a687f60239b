import { Button, Chip, Stack } from '@mui/material';
import { PackageCheck, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { WORK } from '../../contract/choices';
import { UNDONE, type Status } from '../../contract/parcelMoves';
import { LIVE, useListSalesQuery } from '../api/orders';
import { Loaded } from '../components/Loaded';
import { Notice } from '../components/Notice';
import { TitledPage } from '../components/Page';
import { Pager } from '../components/Pager';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { SearchField } from '../components/SearchField';
import { UrlTabs, useUrlTab } from '../components/UrlTabs';
import { OrderLinks } from '../features/commissions/OrderLinks';
import { SaleList } from '../features/studio/SaleList';
import { ExportButton } from '../features/transfer/ExportButton';
import { shopkeeping } from '../lib/i18n/shopkeeping';
import { t } from '../lib/i18n/inner';
import { useUrlState } from '../lib/url';
import type { Order, Parcel } from '../../contract/wire/orders';
import { Aftercare } from '../features/claims/Aftercare';
import { aboutOrder, AskButton } from '../features/conversations/AskButton';
import { DocumentLinks } from '../features/documents/DocumentLinks';

const says = shopkeeping.orders;

const STATUSES_OF: Record<keyof typeof t.studio.tabs, Status[] | undefined> = {
  toShip: ['confirmed', 'in_making'],
  shipped: ['shipped'],
  delivered: ['delivered', 'return_requested'],
  closed: [...UNDONE, 'returned'],
  all: undefined,
};

const extras = (order: Order, parcel: Parcel): ReactElement => (
  <>
    <Aftercare order={order} parcel={parcel} actor="artisan">
      <OrderLinks order={order} parcel={parcel} side="artisan" />
      {!parcel.stages?.commission && <AskButton size="small" about={aboutOrder(order, parcel)} />}
    </Aftercare>
    <DocumentLinks documents={parcel.documents} />
  </>
);

export default function ArtisanOrdersPage(): ReactElement {
  const url = useUrlState();
  const tab = useUrlTab(t.studio.tabs);
  const q = url.get('search');
  const work = WORK.find(
    (kind) => tab === (kind === 'returns' ? 'all' : 'toShip') && kind === url.get('work'),
  );
  // Whoever looks for an order seldom knows which tab it is under.
  const which = q ? { q } : { status: STATUSES_OF[tab], work };
  const sales = useListSalesQuery({ ...which, page: url.page, limit: 20 }, LIVE);
  const narrowed = q ? says.found(q) : work && says.work[work];

  const tools = (
    <Stack direction="row" spacing={1} sx={{ alignItems: 'center', flex: { xs: '1 1 100%', sm: 'none' } }}>
      <SearchField label={says.search} sx={{ flex: 1, width: { sm: 260 } }} />
      <ExportButton what="orders" query={which} />
    </Stack>
  );
  const nothing = q ? (
    <Notice icon={SearchX} title={says.none} text={says.noneHelp}>
      <Button variant="contained" href="/artisan/orders">
        {says.showAll}
      </Button>
    </Notice>
  ) : (
    <Notice icon={PackageCheck} title={t.studio.none[tab]} text={t.studio.noneHelp} />
  );
  return (
    <TitledPage title={shopkeeping.nav.orders} lead={t.studio.lead} action={tools}>
      {!q && <UrlTabs labels={t.studio.tabs} />}
      {narrowed && (
        <Chip
          label={narrowed}
          onDelete={() => url.set({ search: undefined, work: undefined })}
          sx={{ mb: 3 }}
        />
      )}
      <Loaded query={sales} skeleton={<PanelSkeletons height={250} />}>
        {(page) => (
          <>
            {page.items.length === 0 ? nothing : <SaleList orders={page.items} extras={extras} />}
            <Pager of={page} />
          </>
        )}
      </Loaded>
    </TitledPage>
  );
}
