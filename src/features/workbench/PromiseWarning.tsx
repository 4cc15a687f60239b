import { Alert, Link } from '@mui/material';
import type { ReactElement } from 'react';
import { LIVE } from '../../api/orders';
import { useGetWorkbenchQuery } from '../../api/workbench';
import { bench } from '../../lib/i18n/queue';

const WORST_FIRST = [
  ['missed', 'error'],
  ['at_risk', 'warning'],
  ['due', 'info'],
] as const;

export function PromiseWarning({ leadsToQueue = false }: { leadsToQueue?: boolean }): ReactElement | null {
  const outlooks = useGetWorkbenchQuery(undefined, LIVE).currentData?.workbench.outlooks;
  const warnings = WORST_FIRST.flatMap(([outlook, severity]) =>
    outlooks?.[outlook] ? { severity, text: bench.warnings[outlook](outlooks[outlook]) } : [],
  );
  if (!warnings[0]) return null;
  return (
    <Alert severity={warnings[0].severity} role="status">
      {warnings.map(({ text }) => text).join(' ')}{' '}
      {leadsToQueue && (
        <Link href="/artisan/workbench" color="inherit" underline="always">
          {bench.seeQueue}
        </Link>
      )}
    </Alert>
  );
}
