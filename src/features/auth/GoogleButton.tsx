import { Alert, Button, Divider, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { Door } from '../../../contract/roles';
import { codeOf, messageOf } from '../../api/errors';
import { t } from '../../lib/i18n/inner';
import { settings } from '../../lib/settings';
import { useAppDispatch } from '../../lib/storeHooks';
import { RightDoor } from './RightDoor';
import { signInWithGoogle } from './waysIn';

export function GoogleButton({ door }: { door?: Door }): ReactElement | null {
  const dispatch = useAppDispatch();
  const [failure, setFailure] = useState<unknown>();
  if (!settings.firebase) return null;

  // The button stays ready: Firebase takes up to ten seconds to notice that its window was closed.
  function open(): void {
    setFailure(undefined);
    dispatch(signInWithGoogle(door)).catch(
      (error: unknown) => codeOf(error) !== 'cancelled' && setFailure(error),
    );
  }

  return (
    <Stack spacing={2}>
      {failure !== undefined && (
        <Alert severity="error">
          <span>{messageOf(failure, t.auth.googleFailed)}</span>
          <RightDoor after={failure} />
        </Alert>
      )}
      <Button size="large" variant="outlined" onClick={open}>
        {t.auth.withGoogle}
      </Button>
      <Divider sx={{ typography: 'body2', color: 'text.secondary' }}>{t.auth.orWithEmail}</Divider>
    </Stack>
  );
}
