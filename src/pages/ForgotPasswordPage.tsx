import { Alert, Button } from '@mui/material';
import { MailCheck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { forgottenRequest } from '../../contract/requests/auth';
import { useAskForResetMutation } from '../api/auth';
import { Field } from '../components/form/Field';
import { Form, Submit } from '../components/form/Form';
import { Notice } from '../components/Notice';
import { Page } from '../components/Page';
import { DoorLayout } from '../features/auth/DoorLayout';
import { DoorLink } from '../features/auth/DoorLink';
import { t } from '../lib/i18n/inner';
import { settings } from '../lib/settings';

export default function ForgotPasswordPage(): ReactElement {
  const [ask] = useAskForResetMutation();
  const [sentTo, setSentTo] = useState<string>();
  const isMailed = settings.sendsMail || settings.firebase !== null;

  if (sentTo) {
    return (
      <Page title={t.forgotten.sent}>
        <Notice
          icon={MailCheck}
          level="h1"
          title={t.forgotten.sent}
          text={isMailed ? t.forgotten.sentHelp(sentTo) : t.verification.inOutbox}
        >
          <Button variant="contained" href={isMailed ? '/sign-in' : '/admin/outbox'}>
            {isMailed ? t.session.signIn : t.verification.openOutbox}
          </Button>
          <Button onClick={() => setSentTo(undefined)}>{t.forgotten.another}</Button>
        </Notice>
      </Page>
    );
  }
  return (
    <DoorLayout title={t.forgotten.link} lead={t.forgotten.lead}>
      {isMailed || settings.demo ? (
        <Form
          schema={forgottenRequest}
          carries={['email']}
          onSubmit={({ email }) =>
            ask(email)
              .unwrap()
              .then(() => setSentTo(email))
          }
        >
          <Field name="email" type="email" label={t.auth.email} autoComplete="username" />
          <Submit size="large">{t.forgotten.send}</Submit>
        </Form>
      ) : (
        <Alert severity="warning" action={<Button href="/contact?topic=account">{t.contact.title}</Button>}>
          {t.forgotten.noMail}
        </Alert>
      )}
      <DoorLink question={t.forgotten.remembered} to="/sign-in" label={t.session.signIn} />
    </DoorLayout>
  );
}
