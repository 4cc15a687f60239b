import type { ReactElement } from 'react';
import { DemoAccounts } from '../features/auth/DemoAccounts';
import { DoorLayout } from '../features/auth/DoorLayout';
import { DoorLink } from '../features/auth/DoorLink';
import { SignUpForm } from '../features/auth/SignUpForm';
import { doorPath } from '../features/auth/doors';
import { useDoor } from '../features/auth/useDoor';
import { t } from '../lib/i18n/inner';

export default function SignUpPage(): ReactElement {
  const door = useDoor();
  return (
    <DoorLayout title={t.auth.doors[door].signUp} lead={t.auth.doors[door].signUpLead}>
      <SignUpForm door={door} />
      <DoorLink question={t.auth.haveAccount} to={doorPath('in', door)} label={t.session.signIn} />
      <DemoAccounts />
    </DoorLayout>
  );
}
