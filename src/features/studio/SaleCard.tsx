import { Box, Paper, Stack, Typography } from '@mui/material';
import { CreditCard } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { rupees } from '../../../contract/money';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { AddressLines } from '../../components/AddressLines';
import { Fact } from '../../components/Fact';
import { GiftNote } from '../../components/GiftNote';
import { ParcelContents } from '../../components/ParcelContents';
import { Cash, Refunds, Tracking } from '../../components/ParcelFacts';
import { StatusChip } from '../../components/StatusChip';
import { dateAndTime, dateRange } from '../../lib/format';
import { t } from '../../lib/i18n/inner';
import { UnnamedReturns } from './CardsLink';
import { MoveButtons } from './MoveButtons';

const row = {
  px: 2.5,
  py: 1.5,
  columnGap: 1.5,
  rowGap: 1,
  alignItems: 'center',
  flexWrap: 'wrap',
  borderColor: 'divider',
};

function standing({ status, history, delivery }: Parcel): string {
  const last = history.find((move) => move.status === status);
  if (!last || ['confirmed', 'in_making', 'shipped'].includes(status))
    return t.studio.promised(dateRange(delivery));
  return [`${t.statuses[status]} ${dateAndTime(last.at)}`, t.orders.by[last.by], last.reason]
    .filter(Boolean)
    .join(' · ');
}

interface SaleCardProps {
  order: Order;
  parcel: Parcel;
  /** Its checkbox. */
  tick: ReactNode;
  extras: ReactNode;
}

/** The server has already cut the order down to this artisan's parcel and its totals. */
export function SaleCard({ order, parcel, tick, extras }: SaleCardProps): ReactElement {
  return (
    <Paper component="article" aria-label={t.orders.number(order.number)} variant="outlined">
      <Stack direction="row" sx={{ borderBottom: 1, ...row }}>
        {tick}
        <Typography variant="subtitle1" component="h2">
          {order.number}
        </Typography>
        <StatusChip status={parcel.status} />
        <Typography variant="body2" color="textSecondary" sx={{ ml: { sm: 'auto' } }}>
          {t.orders.placedOn(dateAndTime(order.createdAt))}
        </Typography>
      </Stack>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 2fr) 1fr 1.1fr' },
          columnGap: 5,
          rowGap: 2.5,
          p: 2.5,
        }}
      >
        <Stack spacing={2}>
          <ParcelContents parcel={parcel} />
          <GiftNote order={order} />
          <UnnamedReturns order={order} parcel={parcel} />
          {extras}
        </Stack>
        <div>
          <Typography variant="overline" color="textSecondary">
            {t.studio.shipTo}
          </Typography>
          <AddressLines address={order.address} />
        </div>
        <Stack spacing={1.5}>
          <Cash order={order} parcel={parcel} />
          {order.paymentMethod === 'online' && (
            <Fact
              icon={CreditCard}
              title={
                parcel.stages
                  ? t.stages.paidOnline(rupees(parcel.stages.held))
                  : t.studio.paid(rupees(order.total))
              }
              text={
                order.shipping === 0
                  ? t.product.freeShipping
                  : (parcel.stages ? t.product.shipping : t.studio.withShipping)(rupees(order.shipping))
              }
            />
          )}
          <Tracking parcel={parcel} />
          <Refunds refunds={order.refunds} parcelId={parcel.id} />
        </Stack>
      </Box>
      <Stack direction="row" sx={{ borderTop: 1, ...row, justifyContent: 'space-between' }}>
        <Typography variant="body2" color="textSecondary">
          {standing(parcel)}
        </Typography>
        <MoveButtons order={order} parcel={parcel} />
      </Stack>
    </Paper>
  );
}
