import { Compass } from 'lucide-react';
import type { ReactElement } from 'react';
import { t } from '../lib/i18n/t';
import { BrowseButton } from './BrowseButton';
import { Notice } from './Notice';
import { Page } from './Page';
import { ProblemButton } from './ProblemButton';

export function NotFound({ title = t.errors.notFound }: { title?: string }): ReactElement {
  return (
    <Page title={title}>
      <Notice icon={Compass} level="h1" title={title} text={t.errors.notFoundHelp}>
        <BrowseButton />
        <ProblemButton />
      </Notice>
    </Page>
  );
}
