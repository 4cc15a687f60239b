import type { ReactNode } from 'react';
import { mayMove } from '../../../contract/parcelMoves';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { useMoveParcelMutation } from '../../api/orders';
import { admin } from '../../lib/i18n/admin';
import { t } from '../../lib/i18n/inner';
import { costOfUndoing } from '../orders/undoing';
import { ActButton, ReasonButton } from './Acts';

const says = admin.orders;
const TARGETS = Object.keys(says.moves) as (keyof typeof says.moves)[];

/** One button for each move that the transition table allows an admin. */
export function ParcelMoves({ order, parcel }: { order: Order; parcel: Parcel }): ReactNode {
  const [move] = useMoveParcelMutation();
  return TARGETS.filter((to) => mayMove(parcel.status, to, 'admin')).map((status) => {
    const request = { id: order.id, parcelId: parcel.id, status };
    const question = says.moveQuestion(parcel.artisan.name, t.statuses[status]);
    const words = { label: says.moves[status], done: says.moved(t.statuses[status]) };
    return status === 'delivered' ? (
      <ActButton
        key={status}
        {...words}
        variant="outlined"
        ask={{ question, consequence: says.deliveredHelp, destructive: false, decline: admin.goBack }}
        act={() => move({ ...request, reason: '' })}
      />
    ) : (
      <ReasonButton
        key={status}
        {...words}
        variant="text"
        name={`${status}:${parcel.id}`}
        title={question}
        lead={parcel.status === 'pending_payment' ? says.wholeOrder : costOfUndoing(order, parcel)}
        asks={says.why}
        submit={says.moveConfirm(t.statuses[status])}
        act={({ reason }) => move({ ...request, reason })}
      />
    );
  });
}
