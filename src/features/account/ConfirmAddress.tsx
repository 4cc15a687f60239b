import { Alert, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useSendVerificationMutation } from '../../api/auth';
import { t } from '../../lib/i18n/inner';
import { settings } from '../../lib/settings';
import { useAuth } from '../auth/useAuth';
import { useToast } from '../toast/useToast';

export function SendLinkButton(): ReactElement {
  const { report } = useToast();
  const [send, { isLoading }] = useSendVerificationMutation();
  const done = settings.sendsMail || settings.firebase ? t.verification.sent : t.verification.inOutbox;
  return (
    <Button size="small" variant="outlined" loading={isLoading} onClick={() => void report(send(), done)}>
      {t.verification.send}
    </Button>
  );
}

/** Shows only while the address is unconfirmed, and only where a link could reach it. */
export function ConfirmAddress(): ReactElement | null {
  const { user } = useAuth();
  if (!user || user.isEmailVerified || !(settings.sendsMail || settings.demo || user.firebaseUid))
    return null;
  return (
    <Alert
      severity="info"
      role="note"
      action={<SendLinkButton />}
      sx={{ flexWrap: 'wrap', '& .MuiAlert-message': { flex: '1 1 240px' } }}
    >
      {t.verification.needed(user.email)}
    </Alert>
  );
}
