import { Button, type ButtonProps } from '@mui/material';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { t } from '../lib/i18n/t';

/** At the end of any address, it opens the report over that page. */
export const REPORT_HASH = '#report';

export const ProblemButton = (look: ButtonProps): ReactElement => (
  <Button href={useLocation().search + REPORT_HASH} {...look}>
    {t.errors.report}
  </Button>
);
