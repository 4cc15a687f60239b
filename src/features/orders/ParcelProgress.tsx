import { Box, Link, Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { isOpen } from '../../../contract/claims';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { ParcelContents } from '../../components/ParcelContents';
import { Cash, Refunds, Tracking } from '../../components/ParcelFacts';
import { StatusChip } from '../../components/StatusChip';
import { t } from '../../lib/i18n/inner';
import { ReviewLink } from './ReviewLink';
import { Timeline } from './Timeline';

interface ParcelProps {
  order: Order;
  parcel: Parcel;
  children: ReactNode;
}

export function ParcelProgress({ order, parcel, children }: ParcelProps): ReactElement {
  const { artisan, status } = parcel;
  const isMissing = parcel.claims.some((claim) => claim.reason === 'not_arrived' && isOpen(claim));
  return (
    <Box
      component="section"
      role="group"
      aria-label={t.orders.parcelFrom(artisan.name)}
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: 'minmax(0, 1fr) 230px' },
        columnGap: 6,
        rowGap: 3,
        p: { xs: 2, md: 3 },
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      <Stack spacing={2}>
        <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center', flexWrap: 'wrap' }}>
          <Link href={`/artisan/${artisan.id}`} variant="h5" color="textPrimary">
            {artisan.name}
          </Link>
          <StatusChip status={status} />
        </Stack>
        <ParcelContents
          parcel={parcel}
          actionFor={({ productId }) =>
            status === 'delivered' && !isMissing && productId && <ReviewLink productId={productId} />
          }
        />
        <Tracking parcel={parcel} />
        {!isMissing && <Cash order={order} parcel={parcel} due={t.orders.cashDue} />}
        <Refunds refunds={order.refunds} parcelId={parcel.id} />
        {children}
      </Stack>
      <Timeline parcel={parcel} />
    </Box>
  );
}
