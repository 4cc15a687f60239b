import { Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { threadPath } from '../../../contract/conversations';
import type { ReplyRequest } from '../../../contract/requests/conversations';
import { useAskMutation } from '../../api/conversations';
import { FormDialog } from '../../components/form/FormDialog';
import { conversations } from '../../lib/i18n/conversations';
import { t } from '../../lib/i18n/t';
import { useAuth } from '../auth/useAuth';
import type { useDialogDraft } from '../drafts/useDraft';
import type { Question } from './AskButton';
import { MessageForm } from './MessageForm';
import { SubjectCard } from './SubjectCard';

const says = conversations.ask;

interface AskDialogProps extends Question {
  /** Of its draft. */
  name: string;
  draft: ReturnType<typeof useDialogDraft>;
}

export default function AskDialog({
  shop,
  about,
  name,
  draft: { dialog, finish },
}: AskDialogProps): ReactElement | null {
  const navigate = useNavigate();
  const { status } = useAuth();
  const [ask] = useAskMutation();

  async function send(message: ReplyRequest): Promise<void> {
    const subject = about && { [about.kind === 'piece' ? 'productId' : 'orderId']: about.id };
    const { conversation } = await ask({ ...message, ...subject, artisanId: shop?.id }).unwrap();
    finish();
    void navigate(threadPath(conversation.side, conversation.id));
  }

  if (status === 'loading') return null;
  const cancel = (
    <Button color="inherit" onClick={finish}>
      {t.actions.cancel}
    </Button>
  );
  return (
    <FormDialog
      {...dialog}
      maxWidth="sm"
      title={shop ? says.title(shop.name) : says.theBuyer}
      lead={shop ? says.help : says.buyerHelp}
    >
      {about && (
        <Box sx={{ mb: 1.5 }}>
          <SubjectCard about={about} />
        </Box>
      )}
      <MessageForm isAlone name={name} onSend={send} actions={cancel} />
    </FormDialog>
  );
}
