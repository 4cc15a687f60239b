import { Button } from '@mui/material';
import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Notice } from '../components/Notice';
import { Page } from '../components/Page';
import { ProblemButton } from '../components/ProblemButton';
import { t } from '../lib/i18n/t';
import { visit } from '../lib/visit';

export class ErrorBoundary extends Component<{ children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError = (): { hasCrashed: boolean } => ({ hasCrashed: true });

  override componentDidCatch(error: unknown): void {
    visit.crash = error;
  }

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    return (
      <Page title={t.errors.crashed}>
        <Notice icon={TriangleAlert} level="h1" title={t.errors.crashed} text={t.errors.crashedHelp}>
          <Button variant="contained" onClick={() => window.location.reload()}>
            {t.errors.reload}
          </Button>
          <ProblemButton />
        </Notice>
      </Page>
    );
  }
}
