import { Button, Stack } from '@mui/material';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { LIVE } from '../api/orders';
import { useGetOwnAnalyticsQuery, useGetShopProfileQuery } from '../api/seller';
import { TitledPage } from '../components/Page';
import { Figures } from '../features/figures/Figures';
import { usePeriod } from '../features/figures/usePeriod';
import { StandingNotice } from '../features/selling/StandingNotice';
import { HolidayNotice } from '../features/studio/HolidayNotice';
import { ToDo } from '../features/studio/ToDo';
import { PromiseWarning } from '../features/workbench/PromiseWarning';
import { date } from '../lib/format';
import { listings } from '../lib/i18n/listings';
import { shopkeeping } from '../lib/i18n/shopkeeping';

export default function ArtisanDashboardPage(): ReactElement {
  const shop = useGetShopProfileQuery(undefined, { refetchOnMountOrArgChange: true }).currentData;
  const figures = useGetOwnAnalyticsQuery(usePeriod(), { ...LIVE, pollingInterval: 60_000 });
  const add = (
    <Button variant="contained" href="/artisan/products/new" startIcon={<Plus size={18} />}>
      {listings.add}
    </Button>
  );
  return (
    <TitledPage title={shopkeeping.today.title} lead={date(new Date().toISOString())} action={add}>
      {shop && !shop.maySell && <StandingNotice shop={shop} />}
      {shop?.onHoliday && <HolidayNotice />}
      <Stack spacing={2}>
        <PromiseWarning leadsToQueue />
        <ToDo />
        <Figures query={figures} />
      </Stack>
    </TitledPage>
  );
}
