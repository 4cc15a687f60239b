import { Link, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { registrationSchema } from '../../../contract/requests/auth';
import type { Door } from '../../../contract/roles';
import { Field } from '../../components/form/Field';
import { Form, Submit } from '../../components/form/Form';
import { NewPassword } from '../../components/form/NewPassword';
import { t } from '../../lib/i18n/inner';
import { useAppDispatch } from '../../lib/storeHooks';
import { GoogleButton } from './GoogleButton';
import { signUp } from './waysIn';

export function SignUpForm({ door }: { door: Door }): ReactElement {
  const dispatch = useAppDispatch();
  return (
    <>
      <GoogleButton door={door} />
      <Form
        schema={registrationSchema}
        carries={['name', 'email']}
        failed={t.auth.signUpFailed}
        onSubmit={({ name, email, password }) => dispatch(signUp({ name, email, password, role: door }))}
      >
        <Field name="name" label={t.auth.name} autoComplete="name" />
        <Field name="email" type="email" label={t.auth.email} autoComplete="username" />
        <NewPassword label={t.auth.password} />
        <Submit size="large">{t.auth.signUp}</Submit>
        <Typography variant="caption" color="textSecondary" sx={{ mt: 1, textAlign: 'center' }}>
          {t.auth.agreement.before}{' '}
          <Link href="/terms" underline="always">
            {t.auth.agreement.terms}
          </Link>{' '}
          {t.auth.agreement.between}{' '}
          <Link href="/privacy" underline="always">
            {t.auth.agreement.privacy}
          </Link>
          {t.fullStop}
        </Typography>
      </Form>
    </>
  );
}
