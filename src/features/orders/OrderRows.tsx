import { Stack } from '@mui/material';
import { Package } from 'lucide-react';
import type { ReactElement } from 'react';
import { rupees } from '../../../contract/money';
import type { Order } from '../../../contract/wire/orders';
import { BrowseButton } from '../../components/BrowseButton';
import { Notice } from '../../components/Notice';
import { Picture } from '../../components/Picture';
import { RowLink } from '../../components/RowLink';
import { StatusChip } from '../../components/StatusChip';
import { date } from '../../lib/format';
import { t } from '../../lib/i18n/inner';
import { piecesOf } from '../../lib/pieces';

export function NoOrders(): ReactElement {
  return (
    <Notice icon={Package} title={t.orders.none} text={t.orders.noneHelp}>
      <BrowseButton />
    </Notice>
  );
}

export function OrderRows({ orders }: { orders: Order[] }): ReactElement {
  if (orders.length === 0) return <NoOrders />;
  return (
    <Stack spacing={1}>
      {orders.map(({ id, number, status, total, createdAt, parcels }) => {
        const [first, ...others] = parcels.flatMap(({ lines }) => piecesOf(lines));
        return (
          <RowLink
            key={id}
            href={`/orders?order=${id}`}
            before={<Picture file={first?.image} sizes="60px" sx={{ width: 60, flexShrink: 0 }} />}
            title={t.orders.andMore(first?.title ?? '', others.length)}
            text={[number, date(createdAt), rupees(total)].join(' · ')}
          >
            <StatusChip status={status} />
          </RowLink>
        );
      })}
    </Stack>
  );
}
