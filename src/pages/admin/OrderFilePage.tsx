import { Stack } from '@mui/material';
import type { ReactElement } from 'react';
import type { OrderFile } from '../../../contract/wire/admin';
import { useGetOrderFileQuery } from '../../api/admin/oversight';
import { LIVE } from '../../api/orders';
import { AddressAndTotals } from '../../components/AddressAndTotals';
import { Loaded } from '../../components/Loaded';
import { TitledPage } from '../../components/Page';
import { Panel } from '../../components/Panel';
import { Refunds } from '../../components/ParcelFacts';
import { StatusChip } from '../../components/StatusChip';
import { Attempts } from '../../features/admin/Attempts';
import { FileSkeleton } from '../../features/admin/FileSkeleton';
import { ParcelFile } from '../../features/admin/ParcelFile';
import { Named } from '../../components/Records';
import { useIsAdmin } from '../../features/auth/useIsAdmin';
import { QuotedTerms } from '../../features/commissions/QuotedTerms';
import { PaymentFacts } from '../../features/orders/PaymentFacts';
import { Timeline } from '../../features/orders/Timeline';
import { PieceLinks } from '../../features/provenance/PieceLinks';
import { RefundButton } from '../../features/studio/RefundButton';
import { dateAndTime } from '../../lib/format';
import { admin } from '../../lib/i18n/admin';
import { t } from '../../lib/i18n/inner';
import { useIdParam } from '../../lib/url';
import { Aftercare } from '../../features/claims/Aftercare';
import { DocumentLinks } from '../../features/documents/DocumentLinks';

function OrderSheet({ file }: { file: OrderFile }): ReactElement {
  const { order, buyer, attempts } = file;
  const isAdmin = useIsAdmin();
  return (
    <TitledPage
      title={t.orders.number(order.number)}
      lead={`${dateAndTime(order.createdAt)} · ${t.orders.methods[order.paymentMethod]}`}
      action={<StatusChip status={order.status} />}
    >
      <Stack spacing={2}>
        <Panel title={admin.orders.buyer}>
          <Named name={buyer.name} href={`/admin/users/${buyer.id}`} note={buyer.email} />
          <AddressAndTotals order={order} />
        </Panel>
        {order.parcels.map((parcel) => (
          <ParcelFile
            key={parcel.id}
            file={file}
            parcel={parcel}
            history={<Timeline parcel={parcel} />}
            extras={
              <>
                {parcel.stages?.commission && <QuotedTerms id={parcel.stages.commission.id} />}
                <Aftercare order={order} parcel={parcel} actor={isAdmin ? 'admin' : undefined} />
                {isAdmin && <DocumentLinks documents={parcel.documents} />}
                <PieceLinks order={order} parcel={parcel} />
              </>
            }
          >
            {isAdmin && <RefundButton order={order} parcel={parcel} />}
          </ParcelFile>
        ))}
        <Panel title={admin.orders.payment}>
          <PaymentFacts orderId={order.id} worded={admin.orders.paidSoFar} />
          <Refunds refunds={order.refunds} parcelId={null} />
          {order.paymentMethod === 'online' && <Attempts attempts={attempts} />}
        </Panel>
      </Stack>
    </TitledPage>
  );
}

export default function OrderFilePage(): ReactElement {
  const query = useGetOrderFileQuery(useIdParam(), LIVE);
  return (
    <Loaded query={query} skeleton={<FileSkeleton />}>
      {(file) => <OrderSheet file={file} />}
    </Loaded>
  );
}
