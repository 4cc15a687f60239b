import { skipToken } from '@reduxjs/toolkit/query';
import { CalendarDays } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Product } from '../../../contract/wire/catalog';
import { useGetDeliveryQuery } from '../../api/catalog';
import { messageOf } from '../../api/errors';
import { Fact } from '../../components/Fact';
import { dateRange } from '../../lib/format';
import { t } from '../../lib/i18n/t';

/** The piece comes with the date for one batch. More than that is asked of the workshop's queue. */
export function Arrival({ product, quantity }: { product: Product; quantity: number }): ReactElement {
  const { id, artisan, leadDays, batchSize } = product;
  const isMore = leadDays !== null && batchSize !== null && quantity > batchSize;
  const { currentData, error } = useGetDeliveryQuery(isMore ? { id, quantity } : skipToken);
  const delivery = isMore ? currentData?.delivery : product.delivery;
  const making = leadDays && (batchSize ? t.dates.batches(batchSize, leadDays) : t.dates.queued);
  const from = t.product.shipsFrom(artisan.town);
  return (
    <div aria-live="polite">
      {isMore && error ? (
        <Fact icon={CalendarDays} title={t.dates.noDate} text={messageOf(error)} />
      ) : (
        <Fact
          icon={CalendarDays}
          title={delivery ? t.product.arrives(dateRange(delivery)) : t.dates.checking}
          text={making ? `${making} ${from}${t.fullStop}` : from}
        />
      )}
    </div>
  );
}
