import { Button } from '@mui/material';
import { Camera } from 'lucide-react';
import type { ReactElement } from 'react';
import * as yup from 'yup';
import { recordChanges } from '../../../contract/requests/provenance';
import type { LineRecord } from '../../../contract/wire/provenance';
import { useChangeRecordMutation } from '../../api/provenance';
import { ChipsField } from '../../components/form/ChipsField';
import { DayField } from '../../components/form/DayField';
import { Field } from '../../components/form/Field';
import { FieldGrid } from '../../components/form/FieldGrid';
import { Form } from '../../components/form/Form';
import { FormDialog } from '../../components/form/FormDialog';
import { Toggle } from '../../components/form/Toggle';
import { making as says } from '../../lib/i18n/recordKeeping';
import { useDialogDraft, useDraft } from '../drafts/useDraft';
import { useToast } from '../toast/useToast';
import { MakingFields, makingIn, makingSchema, typedOf } from './MakingFields';
import { isMonth } from './wording';

const schema = recordChanges
  .pick(['title', 'materials', 'madeOn'])
  .concat(makingSchema)
  .shape({ isMonthOnly: yup.boolean() });

export function RecordButton({ record }: { record: LineRecord }): ReactElement {
  const { lineId, title, materials, madeOn, sentOn } = record;
  const toast = useToast();
  const [change] = useChangeRecordMutation();
  const { dialog, open, finish } = useDialogDraft(`record:${lineId}`);
  const isMonthOnly = isMonth(madeOn);
  const { form } = useDraft(`record:${lineId}`, {
    ...{ title, materials, isMonthOnly, ...typedOf(record) },
    madeOn: isMonthOnly ? `${madeOn}-01` : madeOn,
  });

  async function send(typed: yup.InferType<typeof schema>): Promise<void> {
    const { title, materials, madeOn, isMonthOnly } = typed;
    await change({
      ...{ lineId, title, materials, ...makingIn(typed) },
      madeOn: isMonthOnly ? madeOn?.slice(0, 'yyyy-mm'.length) : madeOn,
    }).unwrap();
    toast.show(says.saved);
    finish();
  }

  return (
    <>
      <Button size="small" variant="outlined" startIcon={<Camera size={16} />} onClick={open}>
        {says.record.open}
      </Button>
      <FormDialog
        {...dialog}
        maxWidth="sm"
        title={says.record.title}
        lead={sentOn ? `${says.public} ${says.record.sent}` : says.public}
      >
        <Form {...form} schema={schema} onSubmit={send}>
          <Field name="title" label={says.title} />
          <ChipsField
            name="materials"
            label={says.materials}
            helperText={says.materialsHelp}
            sx={{ mb: 1 }}
          />
          <FieldGrid>
            <DayField name="madeOn" label={says.madeOn} helperText={says.madeOnHelp} />
            <Toggle isCheckbox name="isMonthOnly" label={says.monthOnly} />
          </FieldGrid>
          <MakingFields onCancel={finish} />
        </Form>
      </FormDialog>
    </>
  );
}
