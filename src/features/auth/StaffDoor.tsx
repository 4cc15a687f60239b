import type { ReactElement } from 'react';
import { t } from '../../lib/i18n/inner';
import { DemoAccounts } from './DemoAccounts';
import { DoorLayout } from './DoorLayout';
import { SignInForm } from './SignInForm';

export default function StaffDoor(): ReactElement {
  return (
    <DoorLayout title={t.auth.staffSignIn} lead={t.auth.staffLead}>
      <SignInForm />
      <DemoAccounts />
    </DoorLayout>
  );
}
