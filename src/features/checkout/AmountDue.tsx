import { Divider, Paper, Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { rupees } from '../../../contract/money';
import type { Order } from '../../../contract/wire/orders';
import { time } from '../../lib/format';
import { t } from '../../lib/i18n/inner';
import { stagesIn } from './afterOrder';

interface AmountDueProps {
  order: Order;
  badge: ReactNode;
  /** The ways to pay it. */
  children: ReactNode;
}

export function AmountDue({ order, badge, children }: AmountDueProps): ReactElement {
  const stages = stagesIn(order);
  const stage = t.stages.names[stages?.step === 'deposit_due' ? 'deposit' : 'balance'];
  return (
    <Paper variant="outlined" sx={{ maxWidth: 460, mx: 'auto', p: { xs: 3, md: 4 }, textAlign: 'center' }}>
      <Stack spacing={2}>
        {badge}
        <div>
          <Typography component="h1" color="textSecondary">
            {stages ? t.stages.forOrder(stage, order.number) : t.payment.forOrder(order.number)}
          </Typography>
          <Typography variant="h1" component="p">
            {rupees(order.due)}
          </Typography>
        </div>
        {children}
        <Divider />
        <Typography variant="caption" color="textSecondary">
          {order.expiresAt
            ? (stages ? t.stages : t.payment).held(time(order.expiresAt))
            : order.parcels[0]?.lines[0]?.title}
        </Typography>
      </Stack>
    </Paper>
  );
}
