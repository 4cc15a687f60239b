import { LockKeyhole } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Role } from '../../../contract/roles';
import { BrowseButton } from '../../components/BrowseButton';
import { Notice } from '../../components/Notice';
import { Page } from '../../components/Page';
import { t } from '../../lib/i18n/inner';

export function WrongRole({ role }: { role: Role }): ReactElement {
  return (
    <Page title={t.auth.wrongRole}>
      <Notice
        icon={LockKeyhole}
        level="h1"
        title={t.auth.wrongRole}
        text={t.auth.wrongRoleHelp(t.roles[role])}
      >
        <BrowseButton />
      </Notice>
    </Page>
  );
}
