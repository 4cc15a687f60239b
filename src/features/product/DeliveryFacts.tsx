import { Stack } from '@mui/material';
import { Truck, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { rupees } from '../../../contract/money';
import type { Product } from '../../../contract/wire/catalog';
import { Fact } from '../../components/Fact';
import { t } from '../../lib/i18n/t';
import { Arrival } from './Arrival';
import { shippingOn } from './price';

interface DeliveryFactsProps {
  product: Product;
  quantity: number;
  spend: number;
}

export function DeliveryFacts({ product, quantity, spend }: DeliveryFactsProps): ReactElement {
  const { freeFrom } = product.shipping;
  const fee = shippingOn(product, spend);
  return (
    <Stack spacing={2} sx={{ p: 2.5, borderRadius: 1.5, bgcolor: 'background.sunken' }}>
      {product.stock > 0 && <Arrival product={product} quantity={quantity} />}
      <Fact
        icon={Truck}
        title={fee === 0 ? t.product.freeShipping : t.product.shipping(rupees(fee))}
        text={freeFrom ? t.product.freeFrom(rupees(freeFrom)) : t.product.perParcel}
      />
      <Fact icon={Undo2} title={t.product.cancellation} text={t.product.cancellationHelp} />
    </Stack>
  );
}
