import { MenuItem } from '@mui/material';
import type { ReactElement } from 'react';
import { reporting } from '../../lib/i18n/reporting';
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
      <Field select name="ground" label={reporting.ground}>
        {grounds.map(([ground, label]) => (
          <MenuItem key={ground} value={ground}>
            {label}
          </MenuItem>
        ))}
      </Field>
      <Field multiline minRows={3} name="note" label={reporting.note} />
      <DialogButtons submit={reporting.send} onCancel={onCancel} />
    </>
  );
}
