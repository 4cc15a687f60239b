import { Button, Checkbox, FormControlLabel, Stack, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { mayMove, UNDONE } from '../../../contract/parcelMoves';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { useMoveParcelMutation } from '../../api/orders';
import { ConfirmButton } from '../../components/ConfirmButton';
import { t } from '../../lib/i18n/inner';
import { costOfUndoing } from '../orders/undoing';
import { useToast } from '../toast/useToast';
import { CardsLink } from './CardsLink';
import { mayShip } from './mayShip';
import { RefundButton } from './RefundButton';
import { ShipButton } from './ShipButton';
import { SlipsLink } from './SlipsLink';

type Target = keyof typeof t.studio.moves;

/** In the order of their buttons: the usual next step first. */
const TARGETS: Target[] = ['shipped', 'in_making', 'delivered', 'returned_to_sender', 'lost', 'cancelled'];

interface ParcelProps {
  order: Order;
  parcel: Parcel;
}

function MoveButton({ order, parcel, to }: ParcelProps & { to: Target }): ReactElement {
  const { report } = useToast();
  const [move, { isLoading }] = useMoveParcelMutation();
  const [reason, setReason] = useState('');
  const [refused, setRefused] = useState(false);
  const go = () =>
    report(move({ id: order.id, status: to, reason, refused }), t.studio.moved(t.statuses[to]));

  if (to === 'shipped') return <ShipButton orders={[order]} />;
  if (to === 'in_making') {
    return (
      <Button size="small" variant="outlined" loading={isLoading} onClick={() => void go()}>
        {t.studio.moves[to]}
      </Button>
    );
  }
  const undoes = UNDONE.includes(to);
  return (
    <ConfirmButton
      variant={undoes ? 'text' : 'contained'}
      color={undoes ? 'error' : 'primary'}
      destructive={undoes}
      label={t.studio.moves[to]}
      question={t.studio.moveQuestion(order.number, t.statuses[to])}
      consequence={undoes ? costOfUndoing(order, parcel) : t.studio.deliveredHelp}
      confirm={t.studio.moveConfirm(t.statuses[to])}
      decline={t.studio.goBack}
      onConfirm={go}
    >
      {to === 'returned_to_sender' && order.paymentMethod === 'cod' && (
        <FormControlLabel
          label={t.studio.refused}
          control={<Checkbox checked={refused} onChange={(_event, isOn) => setRefused(isOn)} />}
          sx={{ mt: 1.5 }}
        />
      )}
      {undoes && (
        <TextField
          multiline
          label={t.studio.reason}
          value={reason}
          onChange={(event) => setReason(event.target.value)}
          sx={{ mt: 2.5 }}
        />
      )}
    </ConfirmButton>
  );
}

/** One button for each move that the transition table allows the artisan. */
export function MoveButtons({ order, parcel }: ParcelProps): ReactElement {
  return (
    <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap' }}>
      {TARGETS.filter((to) =>
        to === 'shipped' ? mayShip(parcel) : mayMove(parcel.status, to, 'artisan'),
      ).map((to) => (
        <MoveButton key={to} order={order} parcel={parcel} to={to} />
      ))}
      {!UNDONE.includes(parcel.status) && !parcel.returnBy && <SlipsLink orders={[order]} />}
      {parcel.status !== 'pending_payment' && <CardsLink orders={[order]} />}
      <RefundButton order={order} parcel={parcel} />
    </Stack>
  );
}
