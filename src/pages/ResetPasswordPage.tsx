import { Link } from '@mui/material';
import type { ReactElement } from 'react';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { resetSchema } from '../../contract/requests/auth';
import { codeOf } from '../api/errors';
import { Form, Submit } from '../components/form/Form';
import { NewPassword } from '../components/form/NewPassword';
import { DoorLayout } from '../features/auth/DoorLayout';
import { resetPassword } from '../features/auth/waysIn';
import { t } from '../lib/i18n/inner';
import { useAppDispatch } from '../lib/storeHooks';

const newLink = (error: unknown) =>
  codeOf(error) === 'dead_link' && (
    <Link href="/forgot-password" underline="always" sx={{ display: 'block', fontWeight: 600 }}>
      {t.forgotten.askAgain}
    </Link>
  );

export default function ResetPasswordPage(): ReactElement {
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const token = useLocation().hash.slice(1);
  if (!token) return <Navigate replace to="/forgot-password" />;

  async function reset({ password }: { password: string }): Promise<void> {
    await dispatch(resetPassword({ token, password }));
    await navigate('/dashboard', { replace: true });
  }

  return (
    <DoorLayout title={t.forgotten.choose} lead={t.forgotten.chooseLead}>
      <Form schema={resetSchema} onSubmit={reset} remedy={newLink}>
        <NewPassword label={t.security.newPassword} />
        <Submit size="large">{t.security.savePassword}</Submit>
      </Form>
    </DoorLayout>
  );
}
