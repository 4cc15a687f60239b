import { Alert, Box, Button, Paper, Stack, Typography } from '@mui/material';
import { useState, type ReactElement, type ReactNode } from 'react';
import { rupees } from '../../../contract/money';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { useCancelOrderMutation } from '../../api/orders';
import { AddressAndTotals } from '../../components/AddressAndTotals';
import { ConfirmButton } from '../../components/ConfirmButton';
import { Refunds } from '../../components/ParcelFacts';
import { date, time } from '../../lib/format';
import { t } from '../../lib/i18n/inner';
import { nextStep, stagesIn } from '../checkout/afterOrder';
import { useToast } from '../toast/useToast';
import { ParcelProgress } from './ParcelProgress';
import { PaymentFacts } from './PaymentFacts';

const gutter = { px: { xs: 2, md: 3 }, py: 2 };

function AwaitingPayment({ order, until }: { order: Order; until: string }): ReactElement {
  const { report } = useToast();
  const [cancel] = useCancelOrderMutation();
  const isStaged = stagesIn(order) !== null;
  return (
    <Alert
      severity="warning"
      icon={false}
      role="note"
      sx={{ ...gutter, py: 1, borderRadius: 0, '& > div': { flex: 1 } }}
    >
      <Stack direction="row" spacing={1} sx={{ alignItems: 'center', flexWrap: 'wrap' }}>
        <Box sx={{ flex: '1 1 280px' }}>{(isStaged ? t.stages : t.payment).held(time(until))}</Box>
        <Button size="small" variant="contained" href={nextStep(order)}>
          {t.payment.payNow}
        </Button>
        <ConfirmButton
          color="inherit"
          label={t.orders.cancelOrder}
          question={t.orders.cancelOrderQuestion(order.number)}
          consequence={isStaged ? t.stages.reopens : t.orders.backToCart}
          onConfirm={() => report(cancel({ id: order.id, returnToCart: true }), t.orders.orderCancelled)}
        />
      </Stack>
    </Alert>
  );
}

interface OrderCardProps {
  order: Order;
  /** Opens the address and totals at once. */
  unfolded?: boolean;
  /** Drawn at the foot of each parcel. */
  extras?(order: Order, parcel: Parcel): ReactNode;
}

export function OrderCard({ order, unfolded = false, extras }: OrderCardProps): ReactElement {
  const [isUnfolded, setIsUnfolded] = useState(unfolded);
  return (
    <Paper
      component="article"
      aria-label={t.orders.number(order.number)}
      variant="outlined"
      sx={{ overflow: 'hidden' }}
    >
      <Stack
        direction="row"
        spacing={2}
        sx={{ ...gutter, justifyContent: 'space-between', bgcolor: 'background.sunken' }}
      >
        <div>
          <Typography variant="subtitle1" component="h2">
            {t.orders.number(order.number)}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {date(order.createdAt)} · {t.orders.methods[order.paymentMethod]}
          </Typography>
        </div>
        <Typography variant="subtitle1">{rupees(order.total)}</Typography>
      </Stack>
      {order.expiresAt && <AwaitingPayment order={order} until={order.expiresAt} />}
      <Box sx={{ ...gutter, '&:empty': { display: 'none' } }}>
        <Refunds refunds={order.refunds} parcelId={null} />
      </Box>
      {order.parcels.map((parcel) => (
        <ParcelProgress key={parcel.id} order={order} parcel={parcel}>
          {extras?.(order, parcel)}
        </ParcelProgress>
      ))}
      <Box
        component="details"
        open={isUnfolded}
        onToggle={(event) => setIsUnfolded(event.currentTarget.open)}
        sx={{ ...gutter, py: 0, borderTop: 1, borderColor: 'divider', '&[open]': { pb: 2 } }}
      >
        <Typography
          component="summary"
          variant="subtitle2"
          color="primary"
          sx={{ py: 1.5, cursor: 'pointer' }}
        >
          {t.orders.details}
        </Typography>
        <AddressAndTotals order={order} />
        <Stack
          direction="row"
          spacing={2}
          sx={{ mt: 2, alignItems: 'center', justifyContent: 'space-between', flexWrap: 'wrap' }}
        >
          {isUnfolded && <PaymentFacts orderId={order.id} />}
          <Button size="small" variant="outlined" href={`/contact?order=${order.number}`}>
            {t.orders.getHelp}
          </Button>
        </Stack>
      </Box>
    </Paper>
  );
}
