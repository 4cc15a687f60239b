import { Box, Button, GlobalStyles } from '@mui/material';
import { Printer } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { LIMITS } from '../../contract/limits';
import { shopkeeping } from '../lib/i18n/shopkeeping';
import { useUrlState } from '../lib/url';
import { Notice } from './Notice';
import { TitledPage } from './Page';

interface PrintPageProps {
  says: { title: string; lead: string; print: string; none: string };
  width: 'md' | 'xl';
  /** Of the paper. */
  margin: string;
  children(orderIds: string[]): ReactNode;
}

const ON_PAPER = {
  'html body': { background: 'none' },
  'html main': { minHeight: 0 },
  'html main > div': { padding: 0 },
  'html main > div > :first-of-type': { display: 'none' },
};

/** A studio page that prints something for the orders that its address names. */
export function PrintPage({ says, width, margin, children }: PrintPageProps): ReactElement {
  const ids = [...new Set(useUrlState().get('orders')?.split(','))].slice(0, LIMITS.pageSize);
  const print = ids.length > 0 && (
    <Button variant="contained" startIcon={<Printer size={18} />} onClick={() => window.print()}>
      {says.print}
    </Button>
  );
  return (
    <TitledPage title={says.title} lead={says.lead} width={width} action={print}>
      <GlobalStyles styles={{ '@page': { size: 'A4', margin }, '@media print': ON_PAPER }} />
      {ids.length === 0 && (
        <Notice icon={Printer} title={says.none}>
          <Button variant="contained" href="/artisan/orders">
            {shopkeeping.orders.showAll}
          </Button>
        </Notice>
      )}
      <Box>{children(ids)}</Box>
    </TitledPage>
  );
}
