import { Alert, Button } from '@mui/material';
import { QrCode } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { useListPiecesQuery } from '../../api/provenance';
import { cards as says } from '../../lib/i18n/recordKeeping';

const cardsOf = (orders: Order[]): string =>
  `/artisan/orders/cards?orders=${orders.map(({ id }) => id).join()}`;

export function CardsLink({ orders }: { orders: Order[] }): ReactElement {
  return (
    <Button size="small" color="inherit" href={cardsOf(orders)} startIcon={<QrCode size={16} />}>
      {says.title}
    </Button>
  );
}

/** Asks the artisan which pieces a return of only some of them was. */
export function UnnamedReturns({ order, parcel }: { order: Order; parcel: Parcel }): ReactElement | null {
  const { currentData } = useListPiecesQuery(
    { orderId: order.id, limit: 1 },
    { skip: !parcel.claims.some(({ status }) => status === 'refunded'), refetchOnMountOrArgChange: true },
  );
  if (!currentData?.records.some(({ unnamed }) => unnamed > 0)) return null;
  return (
    <Alert severity="warning" role="note">
      <div>{says.unnamed}</div>
      <Button size="small" variant="outlined" color="inherit" href={cardsOf([order])} sx={{ mt: 1 }}>
        {says.sayWhich}
      </Button>
    </Alert>
  );
}
