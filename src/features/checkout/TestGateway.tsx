import { Alert, Button, Chip, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { rupees } from '../../../contract/money';
import type { MockPayRequest } from '../../../contract/requests/orders';
import type { Order } from '../../../contract/wire/orders';
import { messageOf } from '../../api/errors';
import {
  usePayAtTestGatewayMutation,
  useStartPaymentMutation,
  useVerifyPaymentMutation,
} from '../../api/payments';
import { t } from '../../lib/i18n/inner';
import { nextStep } from './afterOrder';
import { AmountDue } from './AmountDue';

type Outcome = MockPayRequest['outcome'];

export function TestGateway({ order }: { order: Order }): ReactElement {
  const navigate = useNavigate();
  const [start] = useStartPaymentMutation();
  const [pay] = usePayAtTestGatewayMutation();
  const [verify] = useVerifyPaymentMutation();
  const [{ trying, problem }, setAttempt] = useState<{ trying?: Outcome; problem?: string }>({});

  const [hasPaid, setHasPaid] = useState(false);

  // The gateway answers a repeated success with the same payment, so confirming again charges nothing.
  async function attempt(outcome: Outcome): Promise<void> {
    setAttempt({ trying: outcome });
    try {
      const { gatewayOrderId } = await start(order.id).unwrap();
      const payment = await pay({ gatewayOrderId, outcome }).unwrap();
      if (outcome === 'failure') return setAttempt({ problem: t.payment.declined });
      setHasPaid(true);
      const settled = await verify({ orderId: order.id, gatewayOrderId, ...payment }).unwrap();
      await navigate(nextStep(settled.order), { replace: true });
    } catch (error) {
      setAttempt({ problem: messageOf(error) });
    }
  }

  const button = (outcome: Outcome) => ({
    loading: trying === outcome,
    disabled: Boolean(trying),
    onClick: () => void attempt(outcome),
  });
  return (
    <AmountDue
      order={order}
      badge={<Chip color="secondary" label={t.payment.gateway} sx={{ alignSelf: 'center' }} />}
    >
      <Typography variant="body2" color="textSecondary">
        {t.payment.gatewayHelp}
      </Typography>
      {problem && (
        <Alert severity="error" sx={{ textAlign: 'left' }}>
          {hasPaid ? t.payment.unconfirmed : problem}
        </Alert>
      )}
      <Button size="large" variant="contained" {...button('success')}>
        {hasPaid && problem ? t.payment.confirm : t.payment.pay(rupees(order.due))}
      </Button>
      <Button size="large" variant="outlined" {...button('failure')} disabled={hasPaid || Boolean(trying)}>
        {t.payment.fail}
      </Button>
      <Button color="inherit" href="/orders" disabled={hasPaid}>
        {t.payment.leave}
      </Button>
    </AmountDue>
  );
}
