import type { ReactElement } from 'react';
import { mayMove } from '../../../contract/parcelMoves';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { useCancelOrderMutation, useMoveParcelMutation } from '../../api/orders';
import { ConfirmButton } from '../../components/ConfirmButton';
import { t } from '../../lib/i18n/inner';
import { useToast } from '../toast/useToast';
import { costToBuyer } from './undoing';

export function BuyerMoves({ order, parcel }: { order: Order; parcel: Parcel }): ReactElement | null {
  const { report } = useToast();
  const [cancel] = useCancelOrderMutation();
  const [move] = useMoveParcelMutation();
  const which = { id: order.id, parcelId: parcel.id };

  // An unpaid order is cancelled whole, from its own button.
  if (parcel.status !== 'pending_payment' && mayMove(parcel.status, 'cancelled', 'buyer')) {
    return (
      <ConfirmButton
        variant="outlined"
        color="error"
        label={t.orders.cancelParcel}
        question={t.orders.cancelParcelQuestion(parcel.artisan.name)}
        consequence={costToBuyer(order, parcel)}
        onConfirm={() =>
          report(
            cancel({ ...which, expectedRefund: parcel.stages?.backIfBuyerCancels }),
            t.orders.parcelCancelled,
          )
        }
      />
    );
  }
  if (!mayMove(parcel.status, 'delivered', 'buyer')) return null;
  return (
    <ConfirmButton
      variant="outlined"
      destructive={false}
      label={t.orders.received}
      question={t.orders.receivedQuestion}
      consequence={t.orders.receivedHelp}
      decline={t.orders.notYet}
      onConfirm={() => report(move({ ...which, status: 'delivered' }), t.orders.markedDelivered)}
    />
  );
}
