import type { ReactElement } from 'react';
import { TitledPage } from '../../components/Page';
import { UrlTabs, useUrlTab } from '../../components/UrlTabs';
import { Certificates } from '../../features/admin/Certificates';
import { certificates } from '../../lib/i18n/recordKeeping';

const { lead, tabs } = certificates.desk;

export default function CertificateDeskPage(): ReactElement {
  return (
    <TitledPage title={certificates.title} lead={lead}>
      <UrlTabs labels={tabs} />
      <Certificates status={useUrlTab(tabs)} />
    </TitledPage>
  );
}
