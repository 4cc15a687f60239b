import { Typography } from '@mui/material';
import type { ComponentProps, ReactElement } from 'react';
import type { Step } from '../../../contract/commissions';
import type { Commission } from '../../../contract/wire/commissions';
import { FactList } from '../../components/FactList';
import { ToneChip } from '../../components/StatusChip';
import { date, dateRange } from '../../lib/format';
import { commissions } from '../../lib/i18n/commissions';
import { t } from '../../lib/i18n/inner';

const says = commissions.facts;

const TONES: Record<Step, ComponentProps<typeof ToneChip>['tone']> = {
  ...{ quoted: 'warning', deposit_due: 'warning', shown: 'warning', balance_due: 'warning' },
  ...{ waiting: 'primary', making: 'primary', to_ship: 'primary', shipped: 'primary', delivered: 'success' },
  ...{ expired: 'error', withdrawn: 'error', declined: 'error', undone: 'error' },
};

export function StepChip({ step }: { step: Step }): ReactElement {
  return <ToneChip tone={TONES[step]} label={t.stages.steps[step]} />;
}

/** What was agreed to be made, and by when. */
export function Brief({ commission }: { commission: Commission }): ReactElement {
  const { description, materials, readyBy, delivery, changes, changesLeft } = commission;
  return (
    <div>
      <Typography variant="inherit" sx={{ mb: 2, whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
        {description}
      </Typography>
      <FactList
        facts={[
          [says.materials, materials.join(', ')],
          [says.readyBy, date(readyBy)],
          [says.delivery, dateRange(delivery)],
          [says.changes, says.changesLeft(changesLeft, changes)],
        ]}
      />
    </div>
  );
}
