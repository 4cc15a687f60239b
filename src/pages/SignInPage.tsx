import type { ReactElement } from 'react';
import { DemoAccounts } from '../features/auth/DemoAccounts';
import { DoorLayout } from '../features/auth/DoorLayout';
import { DoorLink } from '../features/auth/DoorLink';
import { SignInForm } from '../features/auth/SignInForm';
import { doorPath } from '../features/auth/doors';
import { useDoor } from '../features/auth/useDoor';
import { t } from '../lib/i18n/inner';

export default function SignInPage(): ReactElement {
  const door = useDoor();
  const other = door === 'user' ? 'artisan' : 'user';
  const words = t.auth.doors[door];
  return (
    <DoorLayout title={words.signIn} lead={words.signInLead}>
      <SignInForm door={door} />
      <div>
        <DoorLink question={t.auth.newHere} to={doorPath('up', door)} label={words.signUp} />
        <DoorLink
          question={words.otherDoor}
          to={doorPath('in', other)}
          label={t.auth.doors[other].entrance}
        />
      </div>
      <DemoAccounts />
    </DoorLayout>
  );
}
