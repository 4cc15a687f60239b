import { Button, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { useGetMeQuery } from '../api/auth';
import { TitledPage } from '../components/Page';
import { Panel } from '../components/Panel';
import { AvatarPicker } from '../features/account/AvatarPicker';
import { ConfirmAddress } from '../features/account/ConfirmAddress';
import { PreferenceSwitches } from '../features/account/PreferenceSwitches';
import { ProfileForm } from '../features/account/ProfileForm';
import { ThemeChoice } from '../features/account/ThemeChoice';
import { useAuth } from '../features/auth/useAuth';
import { AnalyticsChoice } from '../features/preferences/AnalyticsChoice';
import { t } from '../lib/i18n/inner';
import { settings } from '../lib/settings';

export default function ProfilePage(): ReactElement | null {
  const { user, signOut } = useAuth();
  useGetMeQuery();
  if (!user) return null;
  const leave = (
    <Button variant="outlined" onClick={() => void signOut()}>
      {t.session.signOut}
    </Button>
  );
  return (
    <TitledPage title={t.profile.title} lead={user.email} action={leave}>
      <Stack spacing={2}>
        <ConfirmAddress />
        <Panel title={t.profile.details}>
          <AvatarPicker user={user} />
          <ProfileForm user={user} />
        </Panel>
        <Panel title={t.profile.preferences}>
          <PreferenceSwitches preferences={user.preferences} />
        </Panel>
        <Panel title={t.profile.theme} text={t.profile.themeHelp} action={<ThemeChoice />} />
        {settings.analyticsId && (
          <Panel title={t.profile.analytics}>
            <AnalyticsChoice />
          </Panel>
        )}
      </Stack>
    </TitledPage>
  );
}
