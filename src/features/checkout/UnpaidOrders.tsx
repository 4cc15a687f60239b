import { Alert, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { rupees } from '../../../contract/money';
import { LIVE, useListPurchasesQuery } from '../../api/orders';
import { t } from '../../lib/i18n/inner';
import { nextStep } from './afterOrder';

/** Someone who backs out of paying finds their cart empty. This shows where its pieces went. */
export function UnpaidOrders(): ReactElement[] {
  const unpaid = useListPurchasesQuery({ status: ['pending_payment'], limit: 3 }, LIVE).data?.items ?? [];
  return unpaid.map((order) => (
    <Alert
      key={order.id}
      severity="warning"
      sx={{ mb: 2 }}
      action={
        <Button size="small" variant="contained" href={nextStep(order)}>
          {t.payment.payNow}
        </Button>
      }
    >
      {t.checkout.unpaid(order.number, rupees(order.due))}
    </Alert>
  ));
}
