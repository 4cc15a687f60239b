import type { ReactElement } from 'react';
import { t } from '../../lib/i18n/inner';
import { PasswordField } from './PasswordField';

export function NewPassword({ label }: { label: string }): ReactElement {
  return (
    <>
      <PasswordField
        name="password"
        label={label}
        helperText={t.auth.passwordHint}
        autoComplete="new-password"
        sx={{ mb: 0.5 }}
      />
      <PasswordField name="confirmPassword" label={t.auth.confirmPassword} autoComplete="new-password" />
    </>
  );
}
