import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { passwordChangeSchema, type PasswordChange } from '../../../contract/requests/auth';
import { useChangePasswordMutation } from '../../api/auth';
import { seal } from '../../api/sealed';
import { Form } from '../../components/form/Form';
import { DialogButtons, FormDialog } from '../../components/form/FormDialog';
import { NewPassword } from '../../components/form/NewPassword';
import { PasswordField } from '../../components/form/PasswordField';
import { t } from '../../lib/i18n/inner';
import { useToast } from '../toast/useToast';

export function PasswordButton(): ReactElement {
  const toast = useToast();
  const [change] = useChangePasswordMutation();
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);

  async function save({ currentPassword, password }: PasswordChange): Promise<void> {
    await change(seal({ currentPassword, password })).unwrap();
    toast.show(t.security.passwordChanged);
    close();
  }

  return (
    <>
      <Button variant="outlined" onClick={() => setIsOpen(true)}>
        {t.security.changePassword}
      </Button>
      <FormDialog title={t.security.changePassword} isOpen={isOpen} onClose={close}>
        <Form schema={passwordChangeSchema} onSubmit={save}>
          <PasswordField
            name="currentPassword"
            label={t.security.currentPassword}
            autoComplete="current-password"
          />
          <NewPassword label={t.security.newPassword} />
          <DialogButtons submit={t.security.savePassword} onCancel={close} />
        </Form>
      </FormDialog>
    </>
  );
}
