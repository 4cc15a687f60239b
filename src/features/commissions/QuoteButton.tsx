import { Button } from '@mui/material';
import { Handshake } from 'lucide-react';
import { Suspense, type ReactElement } from 'react';
import { commissions as says } from '../../lib/i18n/commissions';
import { lazyModule } from '../../lib/lazyModule';
import { useDialogDraft } from '../drafts/useDraft';

const QuoteDialog = lazyModule(() => import('./QuoteDialog'));

export function QuoteButton({ conversationId }: { conversationId: string }): ReactElement {
  const draft = useDialogDraft(`quote:${conversationId}`);
  return (
    <>
      <Button variant="outlined" startIcon={<Handshake size={16} />} onClick={draft.open}>
        {says.quote}
      </Button>
      <Suspense>
        {draft.dialog.isOpen && <QuoteDialog conversationId={conversationId} draft={draft} />}
      </Suspense>
    </>
  );
}
