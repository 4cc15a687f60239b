import { Checkbox, FormControlLabel, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { SelectionBar } from '../../components/SelectionBar';
import { shopkeeping } from '../../lib/i18n/shopkeeping';
import { useSelection } from '../../lib/useSelection';
import { CardsLink } from './CardsLink';
import { mayShip } from './mayShip';
import { SaleCard } from './SaleCard';
import { ShipButton } from './ShipButton';
import { SlipsLink } from './SlipsLink';

const says = shopkeeping.orders;

interface SaleListProps {
  orders: Order[];
  /** Drawn below each parcel's pieces. */
  extras(order: Order, parcel: Parcel): ReactNode;
}

export function SaleList({ orders, extras }: SaleListProps): ReactElement {
  const waiting = orders.filter(({ parcels }) => parcels.some(mayShip));
  const { chosen, choose, tickOf } = useSelection(waiting);
  const isAll = chosen.length === waiting.length;
  return (
    <div>
      {waiting.length > 1 && (
        <FormControlLabel
          label={says.selectAll}
          control={
            <Checkbox checked={isAll} onChange={() => choose(isAll ? [] : waiting.map(({ id }) => id))} />
          }
          sx={{ ml: 1.25, mt: -1.5, mb: 0.5 }}
        />
      )}
      <Stack spacing={2}>
        {orders.flatMap((order) =>
          order.parcels.map((parcel) => (
            <SaleCard
              key={parcel.id}
              order={order}
              parcel={parcel}
              extras={extras(order, parcel)}
              tick={
                waiting.includes(order) && (
                  <Checkbox {...tickOf(order, says.select(order.number))} sx={{ m: -1.25, mr: -1 }} />
                )
              }
            />
          )),
        )}
      </Stack>
      <SelectionBar count={chosen.length} onClear={() => choose([])}>
        <SlipsLink orders={chosen} />
        <CardsLink orders={chosen} />
        <ShipButton areTicked orders={chosen} />
      </SelectionBar>
    </div>
  );
}
