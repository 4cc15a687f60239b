import type { ReactElement } from 'react';
import { GROUNDS } from '../../../contract/moderation';
import type { Input } from '../../../contract/requests/fields';
import { reportSchema, type ReportedThing } from '../../../contract/requests/reports';
import { useSendReportMutation } from '../../api/reports';
import { Form } from '../../components/form/Form';
import { FormDialog } from '../../components/form/FormDialog';
import { ReportFields } from '../../components/form/ReportFields';
import { t } from '../../lib/i18n/inner';
import type { useDialogDraft } from '../drafts/useDraft';
import { useToast } from '../toast/useToast';

interface ReportDialogProps {
  thing: ReportedThing;
  draft: ReturnType<typeof useDialogDraft>;
}

export default function ReportDialog({
  thing,
  draft: { form, dialog, finish },
}: ReportDialogProps): ReactElement {
  const toast = useToast();
  const [report] = useSendReportMutation();

  async function send(typed: Input<typeof reportSchema>): Promise<void> {
    await report({ ...thing, ...typed }).unwrap();
    toast.show(t.reporting.sent);
    finish();
  }

  const grounds = GROUNDS.filter((ground) => thing.of === 'product' || ground !== 'not_handmade');
  return (
    <FormDialog {...dialog} title={t.reporting.title[thing.of]} lead={t.reporting.help}>
      <Form {...form} schema={reportSchema} onSubmit={send}>
        <ReportFields
          grounds={grounds.map((ground) => [ground, t.reporting.grounds[ground]])}
          onCancel={finish}
        />
      </Form>
    </FormDialog>
  );
}
