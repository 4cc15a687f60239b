import { Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { rupees } from '../../../contract/money';
import type { Commission } from '../../../contract/wire/commissions';
import { Sum } from '../../components/Sum';
import { commissions } from '../../lib/i18n/commissions';

const says = commissions.sum;

export function Price({ commission }: { commission: Commission }): ReactElement {
  const { price, shipping, deposit, depositPercent, balance } = commission;
  const stages: [string, number][] = [
    [says.deposit(depositPercent), deposit],
    [says.balance, balance],
  ];
  return (
    <Stack spacing={1.5}>
      <Sum
        rows={[
          [says.price, price],
          [says.shipping, shipping],
          [says.total, price + shipping],
        ]}
      />
      <Stack spacing={1} sx={{ p: 1.5, borderRadius: 1, bgcolor: 'background.sunken' }}>
        {stages.map(([name, amount]) => (
          <Stack key={name} direction="row" spacing={2} sx={{ justifyContent: 'space-between' }}>
            <Typography variant="body2">{name}</Typography>
            <Typography variant="subtitle2" component="p">
              {rupees(amount)}
            </Typography>
          </Stack>
        ))}
      </Stack>
    </Stack>
  );
}
