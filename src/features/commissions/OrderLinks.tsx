import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { threadPath, type Side } from '../../../contract/conversations';
import { rupees } from '../../../contract/money';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { t } from '../../lib/i18n/inner';
import { useStudioVisit } from '../auth/useStudioVisit';
import { paymentPage } from '../checkout/afterOrder';

interface OrderLinksProps {
  order: Order;
  parcel: Parcel;
  side: Side;
}

/** From a commission's order to where its next step is taken. */
export function OrderLinks({ order, parcel: { stages }, side }: OrderLinksProps): ReactElement | null {
  const { isVisiting } = useStudioVisit();
  if (!stages?.commission || isVisiting) return null;
  const isOwnTurn =
    side === 'shopper' ? stages.step === 'shown' : ['waiting', 'making'].includes(stages.step);
  return (
    <>
      {side === 'shopper' && stages.step === 'balance_due' && (
        <Button size="small" variant="contained" href={paymentPage(order.id)}>
          {t.stages.payBalance(rupees(order.due))}
        </Button>
      )}
      <Button
        size="small"
        variant={isOwnTurn ? 'contained' : 'outlined'}
        href={threadPath(side, stages.commission.conversationId)}
      >
        {t.stages.open}
      </Button>
    </>
  );
}
