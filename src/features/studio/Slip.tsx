import { Box, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { rupees } from '../../../contract/money';
import { portionOf } from '../../../contract/refunds';
import type { Order, Parcel } from '../../../contract/wire/orders';
import type { ShopProfile } from '../../api/seller';
import { GiftNote } from '../../components/GiftNote';
import { date, phoneNumber } from '../../lib/format';
import { shopkeeping } from '../../lib/i18n/shopkeeping';
import { t } from '../../lib/i18n/inner';
import { piecesOf } from '../../lib/pieces';

const says = shopkeeping.slips;

interface SlipProps {
  order: Order;
  parcel: Parcel;
  shop: ShopProfile;
}

function Label({ order, parcel, shop }: SlipProps): ReactElement {
  const { name, line1, line2, city, state, pincode, phone } = order.address;
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { sm: '3fr 2fr' },
        gap: 3,
        p: { xs: 2, sm: 3 },
        border: '2px dashed',
        whiteSpace: 'pre-line',
      }}
    >
      <div>
        <Typography variant="overline">{says.to}</Typography>
        <Typography sx={{ fontSize: '1.5rem', fontWeight: 700 }}>{name}</Typography>
        <Typography sx={{ fontSize: '1.2rem', lineHeight: 1.4 }}>
          {[line1, line2, `${city}, ${state}`].filter(Boolean).join('\n')}
        </Typography>
        <Typography sx={{ fontSize: '1.75rem', fontWeight: 700, letterSpacing: '0.08em' }}>
          {pincode}
        </Typography>
        <Typography>{phoneNumber(phone)}</Typography>
      </div>
      <Stack spacing={2} sx={{ justifyContent: 'space-between' }}>
        <Typography variant="subtitle1" sx={{ p: 1.5, border: 2 }}>
          {order.paymentMethod === 'cod' ? says.collect(rupees(parcel.left.amount)) : says.prepaid}
        </Typography>
        <div>
          <Typography variant="overline">{says.from}</Typography>
          <Typography variant="body2">
            {[
              shop.name,
              shop.address,
              `${shop.town}, ${shop.state} ${shop.pincode}`,
              phoneNumber(shop.phone),
            ].join('\n')}
          </Typography>
        </div>
        <Typography variant="subtitle2">
          {[order.number, parcel.trackingNumber].filter(Boolean).join(' · ')}
        </Typography>
      </Stack>
    </Box>
  );
}

/** One sheet of paper, so black on white in either theme. It lists what is to be packed: a refunded piece is not. */
export function Slip({ order, parcel, shop }: SlipProps): ReactElement {
  const { units } = portionOf(parcel.left);
  return (
    <Stack
      component="article"
      aria-label={t.orders.number(order.number)}
      spacing={3}
      sx={{
        p: { xs: 2, sm: 5 },
        mb: 3,
        color: 'common.black',
        bgcolor: 'common.white',
        boxShadow: 2,
        '&:not(:last-child)': { breakAfter: 'page' },
        '@media print': { p: 0, m: 0, boxShadow: 0 },
      }}
    >
      <Label order={order} parcel={parcel} shop={shop} />
      <div>
        <Typography variant="h3" component="h2">
          {says.slip}
        </Typography>
        <Typography>
          {t.orders.number(order.number)} · {t.orders.placedOn(date(order.createdAt))}
        </Typography>
      </div>
      <GiftNote order={order} />
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {piecesOf(parcel.lines)
          .filter(({ id }) => units.get(id))
          .map(({ id, title, variant, note }) => (
            <Stack
              key={id}
              component="li"
              direction="row"
              spacing={2}
              sx={{ py: 1.5, borderTop: 1, borderColor: 'grey.400', breakInside: 'avoid' }}
            >
              <Typography variant="subtitle1" sx={{ minWidth: 36 }}>
                {units.get(id)} ×
              </Typography>
              <Box sx={{ minWidth: 0 }}>
                <Typography variant="subtitle1">{title}</Typography>
                <Typography>{variant}</Typography>
                {note && (
                  <Typography
                    sx={{ mt: 0.5, pl: 1.5, borderLeft: 3, fontWeight: 600, whiteSpace: 'pre-line' }}
                  >
                    {t.cart.note(note)}
                  </Typography>
                )}
              </Box>
            </Stack>
          ))}
      </Box>
      <Typography variant="h5" component="p">
        {says.thanks(shop.name)}
      </Typography>
    </Stack>
  );
}
