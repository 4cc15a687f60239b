import type { ReactElement } from 'react';
import { TitledPage } from '../components/Page';
import { CredentialButton } from '../features/provenance/CredentialButton';
import { OwnCredentials } from '../features/provenance/OwnCredentials';
import { certificates as says } from '../lib/i18n/recordKeeping';

export default function CertificatesPage(): ReactElement {
  return (
    <TitledPage
      title={says.title}
      lead={says.lead}
      width="lg"
      action={<CredentialButton variant="contained" />}
    >
      <OwnCredentials />
    </TitledPage>
  );
}
