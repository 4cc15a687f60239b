import { Button } from '@mui/material';
import { MailCheck, MailX } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useVerifyEmailMutation } from '../api/auth';
import { codeOf, messageOf } from '../api/errors';
import { seal } from '../api/sealed';
import { Notice } from '../components/Notice';
import { Page } from '../components/Page';
import { Spinner } from '../components/Spinner';
import { SendLinkButton } from '../features/account/ConfirmAddress';
import { useAuth } from '../features/auth/useAuth';
import { t } from '../lib/i18n/inner';

export default function VerifyEmailPage(): ReactElement {
  const { user } = useAuth();
  const token = useLocation().hash.slice(1);
  const [verify, { error, isSuccess }] = useVerifyEmailMutation();
  const tried = useRef<string>(undefined);
  useEffect(() => {
    // A link works once, and in development React runs each effect twice.
    if (tried.current !== token) void verify(seal(token));
    tried.current = token;
  }, [token, verify]);

  const isSpent = ['dead_link', 'invalid'].includes(codeOf(error) ?? '');
  if (user && (isSuccess || (isSpent && user.isEmailVerified))) {
    return (
      <Page title={t.verification.done}>
        <Notice
          icon={MailCheck}
          level="h1"
          title={t.verification.done}
          text={t.verification.doneHelp(user.email)}
        >
          <Button variant="contained" href="/dashboard">
            {t.nav.yourAccount}
          </Button>
        </Notice>
      </Page>
    );
  }
  if (!error) return <Spinner />;
  return (
    <Page title={t.verification.failed}>
      <Notice icon={MailX} level="h1" title={t.verification.failed} text={messageOf(error)}>
        {isSpent && <SendLinkButton />}
        {!isSpent && codeOf(error) !== 'wrong_account' && (
          <Button variant="outlined" onClick={() => void verify(seal(token))}>
            {t.actions.retry}
          </Button>
        )}
      </Notice>
    </Page>
  );
}
