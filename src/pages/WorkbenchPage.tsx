import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetWorkbenchQuery } from '../api/workbench';
import { Loaded } from '../components/Loaded';
import { TitledPage } from '../components/Page';
import { Panel } from '../components/Panel';
import { PanelSkeletons } from '../components/PanelSkeletons';
import { CalendarForm } from '../features/workbench/CalendarForm';
import { PromiseWarning } from '../features/workbench/PromiseWarning';
import { Queue } from '../features/workbench/Queue';
import { date } from '../lib/format';
import { bench } from '../lib/i18n/queue';

export default function WorkbenchPage(): ReactElement {
  const query = useGetWorkbenchQuery();
  const nextFree = query.currentData?.workbench.nextFree;
  return (
    <TitledPage title={bench.title} lead={bench.lead}>
      <Stack spacing={2}>
        <PromiseWarning />
        <Panel title={bench.queue.title} text={nextFree && bench.nextFree(date(nextFree))}>
          <Queue />
        </Panel>
        <Panel title={bench.calendar.title} text={bench.calendar.text}>
          <Loaded query={query} skeleton={<PanelSkeletons count={1} height={560} />}>
            {({ workbench }) => <CalendarForm workbench={workbench} />}
          </Loaded>
        </Panel>
      </Stack>
    </TitledPage>
  );
}
