import { Alert, Button, Chip, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { rupees } from '../../../contract/money';
import type { Order } from '../../../contract/wire/orders';
import { t } from '../../lib/i18n/inner';
import { settings } from '../../lib/settings';
import { AmountDue } from './AmountDue';
import { useRazorpay } from './useRazorpay';

export function RazorpayPayment({ order }: { order: Order }): ReactElement {
  const { isBusy, hasPaid, proof, notice, pay, confirm } = useRazorpay(order);
  const words = t.payment.razorpay;
  const badge = <Chip color="secondary" label={words.testMode} sx={{ alignSelf: 'center' }} />;
  return (
    <AmountDue order={order} badge={settings.razorpay === 'test' && badge}>
      <Typography variant="body2" color="textSecondary">
        {words.help}
      </Typography>
      {notice && (
        <Alert severity={notice.severity} sx={{ textAlign: 'left' }}>
          {notice.text}
        </Alert>
      )}
      {(proof || !hasPaid) && (
        <Button
          size="large"
          variant="contained"
          loading={isBusy}
          onClick={() => void (proof ? confirm(proof) : pay())}
        >
          {proof ? t.payment.confirm : t.payment.pay(rupees(order.due))}
        </Button>
      )}
      <Button color="inherit" href="/orders">
        {hasPaid ? t.nav.orders : t.payment.leave}
      </Button>
    </AmountDue>
  );
}
