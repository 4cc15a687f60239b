import { Box, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import type { OrderFile } from '../../../contract/wire/admin';
import type { Parcel } from '../../../contract/wire/orders';
import { Panel } from '../../components/Panel';
import { ParcelContents } from '../../components/ParcelContents';
import { Cash, Refunds, Tracking } from '../../components/ParcelFacts';
import { StatusChip } from '../../components/StatusChip';
import { ParcelMoves } from './ParcelMoves';
import { Reach } from './Reach';

interface ParcelFileProps {
  file: OrderFile;
  parcel: Parcel;
  history: ReactNode;
  extras: ReactNode;
  /** More buttons. */
  children: ReactNode;
}

export function ParcelFile({
  file: { order, workshops },
  parcel,
  history,
  extras,
  children,
}: ParcelFileProps): ReactElement {
  const workshop = workshops.find(({ id }) => id === parcel.artisan.id);
  return (
    <Panel title={parcel.artisan.name} action={<StatusChip status={parcel.status} />}>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'minmax(0, 1fr) 240px' },
          columnGap: 6,
          rowGap: 3,
        }}
      >
        <Stack spacing={2}>
          <ParcelContents parcel={parcel} />
          <Tracking parcel={parcel} />
          <Cash order={order} parcel={parcel} />
          <Refunds refunds={order.refunds} parcelId={parcel.id} />
          {extras}
        </Stack>
        {history}
      </Box>
      <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap' }}>
        {workshop && <Reach workshop={workshop} number={order.number} />}
        <ParcelMoves order={order} parcel={parcel} />
        {children}
      </Stack>
    </Panel>
  );
}
