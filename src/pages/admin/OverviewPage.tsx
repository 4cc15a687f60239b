import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { FRESH } from '../../api/admin/acts';
import { useGetMarketAnalyticsQuery } from '../../api/admin/oversight';
import { TitledPage } from '../../components/Page';
import { Checklist } from '../../features/admin/Checklist';
import { Queues } from '../../features/admin/Queues';
import { StuckParcels } from '../../features/admin/StuckParcels';
import { Figures } from '../../features/figures/Figures';
import { usePeriod } from '../../features/figures/usePeriod';
import { admin } from '../../lib/i18n/admin';

export default function OverviewPage(): ReactElement {
  const query = useGetMarketAnalyticsQuery(usePeriod(), FRESH);
  return (
    <TitledPage title={admin.titles.overview} lead={admin.overview.lead}>
      <Stack spacing={2}>
        <Checklist />
        <Queues />
        <StuckParcels />
        <Figures query={query} />
      </Stack>
    </TitledPage>
  );
}
