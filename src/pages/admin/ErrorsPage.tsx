import type { ReactElement } from 'react';
import { TitledPage } from '../../components/Page';
import { Filters } from '../../features/admin/Filters';
import { Incidents } from '../../features/support/Incidents';
import { admin } from '../../lib/i18n/admin';
import { problems } from '../../lib/i18n/problems';

export default function ErrorsPage(): ReactElement {
  return (
    <TitledPage title={admin.titles.errors} lead={problems.incidents.lead}>
      <Filters search={problems.incidents.search} />
      <Incidents />
    </TitledPage>
  );
}
