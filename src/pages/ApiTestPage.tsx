import { Alert, Button } from '@mui/material';
import { RotateCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { TitledPage } from '../components/Page';
import { Readings } from '../features/apiTest/Readings';
import { ARTISAN_READS, OWN_READS, PUBLIC_READS } from '../features/apiTest/reads';
import { useAuth } from '../features/auth/useAuth';
import { apiTest } from '../lib/i18n/workbench';
import { apiBase } from '../lib/settings';

export default function ApiTestPage(): ReactElement {
  const { status, user, sendToSignIn } = useAuth();
  const [run, setRun] = useState(0);
  const again = (
    <Button variant="outlined" startIcon={<RotateCw size={16} />} onClick={() => setRun(run + 1)}>
      {apiTest.again}
    </Button>
  );
  return (
    <TitledPage title={apiTest.title} lead={apiTest.lead(apiBase())} action={again} width="md">
      {/* A change of user empties the cache and drops the calls under way, so they all start again. */}
      <div key={`${run} ${status} ${user?.id}`}>
        <Readings title={apiTest.open} reads={PUBLIC_READS} />
        {user && <Readings title={apiTest.own} reads={user.role === 'artisan' ? ARTISAN_READS : OWN_READS} />}
      </div>
      {status === 'signedOut' && (
        <Alert
          role="note"
          severity="info"
          action={<Button onClick={() => sendToSignIn()}>{apiTest.signIn}</Button>}
        >
          {apiTest.signInHelp}
        </Alert>
      )}
    </TitledPage>
  );
}
