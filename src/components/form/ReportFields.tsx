import { MenuItem } from '@mui/material';
import type { ReactElement } from 'react';
import { t } from '../../lib/i18n/inner';
import { Field } from './Field';
import { DialogButtons } from './FormDialog';

interface ReportFieldsProps {
  /** Each with its label. */
  grounds: [string, string][];
  onCancel(): void;
}

export function ReportFields({ grounds, onCancel }: ReportFieldsProps): ReactElement {
  return (
    <>
      <Field select name="ground" label={t.reporting.ground}>
        {grounds.map(([ground, label]) => (
          <MenuItem key={ground} value={ground}>
            {label}
          </MenuItem>
        ))}
      </Field>
      <Field multiline minRows={3} name="note" label={t.reporting.note} />
      <DialogButtons submit={t.reporting.send} onCancel={onCancel} />
    </>
  );
}
