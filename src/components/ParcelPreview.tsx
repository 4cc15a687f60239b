import { Stack, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { rupees } from '../../contract/money';
import type { QuotedParcel } from '../../contract/wire/orders';
import { dateRange } from '../lib/format';
import { t } from '../lib/i18n/inner';

interface ParcelPreviewProps {
  parcel: Pick<QuotedParcel, 'artisan' | 'shipping' | 'delivery'>;
  level?: 'h2' | 'h3';
  children: ReactNode;
}

/** Who sends a parcel, when it comes and what that costs, above its pieces. */
export function ParcelPreview({
  parcel: { artisan, shipping, delivery },
  level = 'h3',
  children,
}: ParcelPreviewProps): ReactElement {
  return (
    <Stack component="section" aria-label={t.orders.parcelFrom(artisan.name)} spacing={2}>
      <div>
        <Typography variant="h5" component={level}>
          {artisan.name}
        </Typography>
        <Typography variant="caption" color="textSecondary">
          {t.product.arrives(dateRange(delivery))} ·{' '}
          {shipping === 0 ? t.product.freeShipping : t.product.shipping(rupees(shipping))}
        </Typography>
      </div>
      {children}
    </Stack>
  );
}
