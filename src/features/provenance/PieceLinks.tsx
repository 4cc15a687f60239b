import { Link, Pagination, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { inGroups, piecePath } from '../../../contract/serials';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { useListPiecesQuery } from '../../api/provenance';
import { Disclosure } from '../../components/Disclosure';
import { Loaded } from '../../components/Loaded';
import { PanelSkeletons } from '../../components/PanelSkeletons';
import { provenance } from '../../lib/i18n/provenance';
import { StandingChip } from './StandingChip';

const says = provenance.ofOrder;
const IN_PAGE = 20;

interface PieceLinksProps {
  order: Order;
  parcel: Parcel;
}

function Serials({ order, parcel }: PieceLinksProps): ReactElement {
  const [page, setPage] = useState(1);
  const query = useListPiecesQuery(
    { orderId: order.id, parcelId: parcel.id, page, limit: IN_PAGE },
    { refetchOnMountOrArgChange: true },
  );
  return (
    <Loaded query={query} skeleton={<PanelSkeletons count={1} height={44} />}>
      {({ items, records, total }) => (
        <Stack spacing={1.5}>
          {total === 0 && <Typography variant="body2">{says.none}</Typography>}
          {items.map(({ serial, lineId, standing }) => (
            <Stack
              key={serial}
              direction="row"
              sx={{ columnGap: 2, rowGap: 0.5, alignItems: 'center', flexWrap: 'wrap' }}
            >
              <Link
                href={piecePath(serial)}
                variant="subtitle2"
                underline="always"
                sx={{ minWidth: 180, py: 0.5 }}
              >
                {inGroups(serial)}
              </Link>
              <Typography variant="body2" sx={{ flex: '1 1 200px' }}>
                {records.find((record) => record.lineId === lineId)?.title}
              </Typography>
              <StandingChip standing={standing} />
            </Stack>
          ))}
          {total > IN_PAGE && (
            <Pagination
              count={Math.ceil(total / IN_PAGE)}
              page={page}
              onChange={(_event, to) => setPage(to)}
            />
          )}
        </Stack>
      )}
    </Loaded>
  );
}

/** The way from a parcel to its pieces' pages. It asks for them only once it is opened. */
export function PieceLinks({ order, parcel }: PieceLinksProps): ReactElement | null {
  const [isOpen, setIsOpen] = useState(false);
  if (['pending_payment', 'cancelled'].includes(parcel.status)) return null;
  return (
    <Disclosure
      onToggle={(event) => setIsOpen(event.currentTarget.open)}
      summary={
        <Typography variant="subtitle2" component="span" color="primary">
          {says.title}
        </Typography>
      }
    >
      {isOpen && <Serials key={parcel.history.length} order={order} parcel={parcel} />}
    </Disclosure>
  );
}
