import { Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { otherSide } from '../../../contract/conversations';
import {
  conversationReportRequest,
  type ConversationReportRequest,
} from '../../../contract/requests/conversations';
import type { Conversation } from '../../../contract/wire/conversations';
import { useReportConversationMutation, useSetBlockMutation } from '../../api/conversations';
import { ConfirmButton } from '../../components/ConfirmButton';
import { Form } from '../../components/form/Form';
import { FormDialog } from '../../components/form/FormDialog';
import { ReportFields } from '../../components/form/ReportFields';
import { conversations } from '../../lib/i18n/conversations';
import { t } from '../../lib/i18n/inner';
import { useDialogDraft } from '../drafts/useDraft';
import { useToast } from '../toast/useToast';

function ReportButton({ id, hasReported }: Conversation): ReactElement {
  const says = conversations.report;
  const toast = useToast();
  const [report] = useReportConversationMutation();
  const { form, dialog, open, finish } = useDialogDraft(`report:conversation:${id}`);

  async function send(typed: ConversationReportRequest): Promise<void> {
    await report({ id, ...typed }).unwrap();
    toast.show(t.reporting.sent);
    finish();
  }

  return (
    <>
      <Button size="small" color="inherit" onClick={open}>
        {hasReported ? says.again : says.label}
      </Button>
      <FormDialog {...dialog} title={says.title} lead={says.help}>
        <Form {...form} schema={conversationReportRequest} onSubmit={send}>
          <ReportFields grounds={Object.entries(says.grounds)} onCancel={finish} />
        </Form>
      </FormDialog>
    </>
  );
}

function BlockButton(conversation: Conversation): ReactElement {
  const { id, side, isBlocking } = conversation;
  const says = conversations.block;
  const { report } = useToast();
  const [setBlock, { isLoading }] = useSetBlockMutation();
  return isBlocking ? (
    <Button
      size="small"
      loading={isLoading}
      onClick={() => void report(setBlock({ id, blocks: false }), says.undone)}
    >
      {says.undo}
    </Button>
  ) : (
    <ConfirmButton
      color="inherit"
      label={says.label}
      question={says.question(conversation[otherSide(side)].name)}
      consequence={says.consequence}
      decline={t.actions.cancel}
      onConfirm={() => report(setBlock({ id, blocks: true }), says.done)}
    />
  );
}

export function Safeguards({ conversation }: { conversation: Conversation }): ReactElement {
  return (
    <Stack direction="row" sx={{ ml: 'auto', color: 'text.secondary' }}>
      <ReportButton {...conversation} />
      <BlockButton {...conversation} />
    </Stack>
  );
}
