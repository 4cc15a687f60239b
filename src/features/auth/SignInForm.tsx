import { Link } from '@mui/material';
import type { ReactElement } from 'react';
import { loginSchema } from '../../../contract/requests/auth';
import type { Door } from '../../../contract/roles';
import { Field } from '../../components/form/Field';
import { Form, Submit } from '../../components/form/Form';
import { PasswordField } from '../../components/form/PasswordField';
import { t } from '../../lib/i18n/inner';
import { useAppDispatch } from '../../lib/storeHooks';
import { GoogleButton } from './GoogleButton';
import { RightDoor } from './RightDoor';
import { signIn } from './waysIn';

/** Without a door, it lets any role in. */
export function SignInForm({ door }: { door?: Door }): ReactElement {
  const dispatch = useAppDispatch();
  return (
    <>
      <GoogleButton door={door} />
      <Form
        key={door}
        schema={loginSchema}
        carries={['email']}
        failed={t.auth.signInFailed}
        remedy={(error) => <RightDoor after={error} />}
        onSubmit={(login) => dispatch(signIn({ ...login, role: door }))}
      >
        <Field name="email" type="email" label={t.auth.email} autoComplete="username" />
        <PasswordField name="password" label={t.auth.password} autoComplete="current-password" />
        <Submit size="large">{t.session.signIn}</Submit>
        <Link
          href="/forgot-password"
          variant="body2"
          underline="always"
          sx={{ alignSelf: 'center', mt: 1, py: 0.5 }}
        >
          {t.forgotten.link}
        </Link>
      </Form>
    </>
  );
}
