import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { ConfirmButton } from '../components/ConfirmButton';
import { TitledPage } from '../components/Page';
import { Panel } from '../components/Panel';
import { signOutEverywhere } from '../features/account/accountActs';
import { DownloadButton } from '../features/account/DownloadButton';
import { Erasure } from '../features/account/Erasure';
import { PasswordButton } from '../features/account/PasswordButton';
import { useAuth } from '../features/auth/useAuth';
import { t } from '../lib/i18n/inner';
import { useAppDispatch } from '../lib/storeHooks';

export default function SecurityPage(): ReactElement | null {
  const dispatch = useAppDispatch();
  const { user } = useAuth();
  if (!user) return null;
  const usesGoogle = user.authProvider === 'google';
  const everywhere = (
    <ConfirmButton
      variant="outlined"
      size="medium"
      destructive={false}
      label={t.security.everywhere}
      question={t.security.everywhereQuestion}
      consequence={t.security.everywhereWarning}
      decline={t.actions.cancel}
      onConfirm={() => dispatch(signOutEverywhere())}
    />
  );
  return (
    <TitledPage title={t.nav.security}>
      <Stack spacing={2}>
        <Panel
          title={t.auth.password}
          text={usesGoogle ? t.security.usesGoogle : t.security.passwordHelp}
          action={!usesGoogle && <PasswordButton />}
        />
        <Panel title={t.security.devices} text={t.security.devicesHelp} action={everywhere} />
        <Panel title={t.security.data} text={t.security.dataHelp} action={<DownloadButton />} />
        <Erasure user={user} />
      </Stack>
    </TitledPage>
  );
}
