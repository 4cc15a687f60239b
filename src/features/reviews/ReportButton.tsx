import { Button, type SxProps } from '@mui/material';
import { Flag } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import type { ReportedThing } from '../../../contract/requests/reports';
import { t } from '../../lib/i18n/t';
import { lazyModule } from '../../lib/lazyModule';
import { useAuth } from '../auth/useAuth';
import { useDialogDraft } from '../drafts/useDraft';

const ReportDialog = lazyModule(() => import('./ReportDialog'));

/** Reports a review, or the listing itself. */
export function ReportButton({ sx, ...thing }: ReportedThing & { sx?: SxProps & object }): ReactNode {
  const { user, sendToSignIn } = useAuth();
  const draft = useDialogDraft(`report:${thing.id}`);
  if (user?.role === 'support') return null;
  return (
    <>
      <Button
        size="small"
        color="inherit"
        startIcon={<Flag size={14} />}
        onClick={() => (user ? draft.open() : sendToSignIn())}
        sx={{ alignSelf: 'start', color: 'text.secondary', fontWeight: 500, ...sx }}
      >
        {t.reviews.report[thing.of]}
      </Button>
      <Suspense>{draft.dialog.isOpen && <ReportDialog thing={thing} draft={draft} />}</Suspense>
    </>
  );
}
