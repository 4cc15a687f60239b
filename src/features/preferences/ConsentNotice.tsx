import { Box, Button, Container, Link, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { t } from '../../lib/i18n/t';
import { settings } from '../../lib/settings';
import { useAppDispatch, useAppSelector } from '../../lib/storeHooks';
import { analyticsChosen, selectAnalytics } from './preferencesSlice';

/** Asks once. It covers nothing, and the shop works the same while it goes unanswered. */
export function ConsentNotice(): ReactElement | null {
  const dispatch = useAppDispatch();
  const choice = useAppSelector(selectAnalytics);
  if (!settings.analyticsId || choice !== 'unasked') return null;
  return (
    <Box
      component="section"
      data-asks-consent
      aria-label={t.analytics.title}
      sx={{ py: 1.5, bgcolor: 'background.sunken' }}
    >
      <Container sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 4, rowGap: 1 }}>
        <Typography variant="body2" sx={{ flex: '1 1 420px' }}>
          {t.analytics.question}{' '}
          <Link href="/privacy#analytics" underline="always">
            {t.analytics.more}
          </Link>
        </Typography>
        <Stack direction="row" spacing={1}>
          {(['refused', 'allowed'] as const).map((answer) => (
            <Button
              key={answer}
              variant="outlined"
              onClick={() => dispatch(analyticsChosen(answer))}
              sx={{ width: 128 }}
            >
              {t.analytics.answers[answer]}
            </Button>
          ))}
        </Stack>
      </Container>
    </Box>
  );
}
