import * as yup from 'yup';
import { ifText, text } from './fields';
import { says, type Label } from './messages';

export const hsnCode = text('HSN code', 20)
  .transform(ifText((typed) => typed.replace(/[\s.]/g, '')))
  .matches(/^(\d\d){2,4}$/, says.hsn);

export const gstPercent = yup
  .number()
  .label('GST rate' satisfies Label)
  .typeError(says.number)
  .nonNullable(says.number)
  .min(0, says.tooSmall)
  .max(40, says.tooLarge);
