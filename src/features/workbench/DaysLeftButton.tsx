import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { fields } from '../../../contract/requests/fields';
import { says } from '../../../contract/requests/messages';
import type { QueuedParcel } from '../../../contract/wire/workbench';
import { BENCH_LIMITS } from '../../../contract/workbench';
import { useSetDaysLeftMutation } from '../../api/workbench';
import { DialogButtons, FormDialog } from '../../components/form/FormDialog';
import { CountField } from '../../components/form/NumberFields';
import { bench } from '../../lib/i18n/queue';
import { countOf, typedCount } from '../../lib/typed';
import { useDialogDraft } from '../drafts/useDraft';
import { PlanForm } from './PlanForm';

const { days } = bench;
const schema = fields({ daysLeft: typedCount(days.label, 0, BENCH_LIMITS.workDays).required(says.required) });

export function DaysLeftButton({ parcel: { id, number, daysLeft } }: { parcel: QueuedParcel }): ReactElement {
  const [setDaysLeft] = useSetDaysLeftMutation();
  const draft = useDialogDraft(`daysLeft:${id}`, { daysLeft: String(daysLeft) });

  async function save(typed: { daysLeft: string }, acceptDelays: boolean): Promise<void> {
    await setDaysLeft({ id, daysLeft: countOf(typed.daysLeft), acceptDelays }).unwrap();
    draft.finish();
  }

  return (
    <>
      <Button size="small" variant="outlined" onClick={draft.open}>
        {days.change}
      </Button>
      <FormDialog {...draft.dialog} title={days.title(number)} lead={days.lead}>
        <PlanForm {...draft.form} schema={schema} onSave={save}>
          <CountField name="daysLeft" label={days.label} helperText={days.help} />
          <DialogButtons submit={bench.save} onCancel={draft.finish} />
        </PlanForm>
      </FormDialog>
    </>
  );
}
