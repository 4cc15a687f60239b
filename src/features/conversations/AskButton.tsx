import { Button, type ButtonProps } from '@mui/material';
import { MessagesSquare } from 'lucide-react';
import { Suspense, type ReactElement } from 'react';
import type { MessageSubject } from '../../../contract/wire/conversations';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { t } from '../../lib/i18n/t';
import { lazyModule } from '../../lib/lazyModule';
import { useAuth } from '../auth/useAuth';
import { useStudioVisit } from '../auth/useStudioVisit';
import { SIGN_IN_TO_SEND } from '../drafts/draftsSlice';
import { useDialogDraft } from '../drafts/useDraft';

const AskDialog = lazyModule(() => import('./AskDialog'));

export const aboutOrder = ({ id, number }: Order, { lines }: Parcel): MessageSubject => ({
  kind: 'order',
  id,
  name: number,
  image: lines[0]?.image ?? null,
});

export interface Question {
  /** Without one, the artisan writes to the buyer of the order that it is about. */
  shop?: { id: string; name: string };
  about?: MessageSubject;
}

export function AskButton({
  shop,
  about,
  ...look
}: Question & Pick<ButtonProps, 'size' | 'fullWidth' | 'sx'>): ReactElement | null {
  const { user } = useAuth();
  const { isVisiting } = useStudioVisit();
  const name = `${SIGN_IN_TO_SEND}${shop?.id ?? ''}:${about?.id ?? ''}`;
  const draft = useDialogDraft(name);
  if (shop ? shop.id === user?.id : isVisiting) return null;
  return (
    <>
      <Button variant="outlined" startIcon={<MessagesSquare size={16} />} {...look} onClick={draft.open}>
        {t.ask[shop ? (about?.kind ?? 'shop') : 'buyer']}
      </Button>
      <Suspense>{draft.dialog.isOpen && <AskDialog {...{ shop, about, name, draft }} />}</Suspense>
    </>
  );
}
