import { Box, Button, Divider, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { messageOf } from '../../api/errors';
import { t } from '../../lib/i18n/inner';
import { settings } from '../../lib/settings';
import { useAppDispatch } from '../../lib/storeHooks';
import { useToast } from '../toast/useToast';
import { signIn } from './waysIn';

export function DemoAccounts(): ReactElement | null {
  const dispatch = useAppDispatch();
  const toast = useToast();
  const [chosen, setChosen] = useState<string>();
  if (!settings.demo) return null;
  const { accounts, password } = settings.demo;

  function enter(email: string): void {
    setChosen(email);
    dispatch(signIn({ email, password })).catch((error: unknown) => {
      setChosen(undefined);
      toast.show(messageOf(error, t.auth.signInFailed), 'error');
    });
  }

  return (
    <Stack component="section" aria-label={t.auth.demoAccounts} spacing={2}>
      <Divider sx={{ typography: 'body2', color: 'text.secondary' }}>{t.auth.demoAccounts}</Divider>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: '1fr 1fr',
          gap: 1,
          '& > :first-of-type': { gridColumn: '1 / -1' },
        }}
      >
        {accounts.map(({ email, name, role }) => (
          <Button
            key={email}
            color="inherit"
            loading={chosen === email}
            disabled={chosen !== undefined}
            onClick={() => enter(email)}
            sx={{ flexDirection: 'column', px: 1, py: 1, borderRadius: 1, bgcolor: 'background.sunken' }}
          >
            {name}
            <Typography variant="caption" component="span" sx={{ opacity: 0.8 }}>
              {t.roles[role]}
            </Typography>
          </Button>
        ))}
      </Box>
    </Stack>
  );
}
