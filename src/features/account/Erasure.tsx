import { Alert, AlertTitle, Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { erasureRequest, erasureSchema } from '../../../contract/requests/auth';
import type { User } from '../../../contract/wire/account';
import { useListObstaclesQuery } from '../../api/personalData';
import { Form } from '../../components/form/Form';
import { DialogButtons, FormDialog } from '../../components/form/FormDialog';
import { PasswordField } from '../../components/form/PasswordField';
import { Panel } from '../../components/Panel';
import { t } from '../../lib/i18n/inner';
import { useAppDispatch } from '../../lib/storeHooks';
import { eraseAccount } from './accountActs';

export function Erasure({ user }: { user: User }): ReactElement {
  const dispatch = useAppDispatch();
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  // The server checks again, so a failure to ask need not stop anyone.
  const obstacles =
    useListObstaclesQuery(undefined, { refetchOnMountOrArgChange: true }).data?.obstacles ?? [];
  const hasPassword = user.authProvider !== 'google';

  const button = (
    <Button variant="outlined" color="error" disabled={obstacles.length > 0} onClick={() => setIsOpen(true)}>
      {t.security.erase}
    </Button>
  );
  return (
    <Panel title={t.security.erasure} text={t.security.erasureHelp} action={button}>
      {obstacles.length > 0 && (
        <Alert severity="warning" role="note">
          <AlertTitle>{t.security.mustWait}</AlertTitle>
          {obstacles.join(' ')}
        </Alert>
      )}
      <FormDialog
        title={t.security.eraseQuestion}
        lead={`${t.security.eraseWarning} ${hasPassword ? '' : t.security.googleAsks}`}
        isOpen={isOpen}
        onClose={close}
      >
        <Form
          schema={hasPassword ? erasureSchema : erasureRequest}
          onSubmit={({ currentPassword }) => dispatch(eraseAccount(currentPassword))}
        >
          {hasPassword && (
            <PasswordField name="currentPassword" label={t.auth.password} autoComplete="current-password" />
          )}
          <DialogButtons color="error" submit={t.security.eraseForGood} onCancel={close} />
        </Form>
      </FormDialog>
    </Panel>
  );
}
