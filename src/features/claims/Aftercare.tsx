import { Stack } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { sumOf } from '../../../contract/money';
import { mayMove, type Actor } from '../../../contract/parcelMoves';
import type { Order, Parcel } from '../../../contract/wire/orders';
import { useOpenClaimMutation } from '../../api/claims';
import { ConfirmButton } from '../../components/ConfirmButton';
import { claims as says } from '../../lib/i18n/claims';
import { t } from '../../lib/i18n/inner';
import { useToast } from '../toast/useToast';
import { CancelPiecesButton } from './CancelPiecesButton';
import { ClaimCard } from './ClaimCard';
import { ReturnButton } from './ReturnButton';
import { UpiButton, waitsForUpi } from './UpiButton';

interface ParcelProps {
  order: Order;
  parcel: Parcel;
}

function BuyersButtons({ order, parcel }: ParcelProps): ReactElement {
  const { report } = useToast();
  const [ask] = useOpenClaimMutation();
  return (
    <>
      <ReturnButton order={order} parcel={parcel} />
      {parcel.claimable.includes('not_arrived') && (
        <ConfirmButton
          variant="outlined"
          destructive={false}
          label={says.reasons.not_arrived}
          question={says.missing.question}
          consequence={says.missing.help}
          decline={t.studio.goBack}
          onConfirm={() =>
            report(ask({ orderId: order.id, parcelId: parcel.id, reason: 'not_arrived' }), says.ask.sent)
          }
        />
      )}
    </>
  );
}

interface AftercareProps extends ParcelProps {
  actor: Actor | undefined;
  /** Buttons that lead its own. */
  children?: ReactNode;
}

/** A parcel's returns and claims, and the ways in which this actor can undo a part of it. */
export function Aftercare({ order, parcel, actor, children }: AftercareProps): ReactElement {
  const { status, left, claims } = parcel;
  const mayCancelSome =
    actor &&
    !parcel.stages &&
    status !== 'pending_payment' &&
    mayMove(status, 'cancelled', actor) &&
    sumOf(left.lines, ({ quantity }) => quantity) > 1;
  // A payment that came too late has no parcel, and so stands with the first.
  const isIts = (parcelId: string | null) => (parcelId ?? order.parcels[0]?.id) === parcel.id;
  return (
    <>
      {order.refunds
        .filter((refund) => actor === 'buyer' && isIts(refund.parcelId) && waitsForUpi(refund))
        .map((refund) => (
          <div key={refund.id}>
            <UpiButton refund={refund} />
          </div>
        ))}
      {claims.map((claim) => (
        <ClaimCard key={claim.id} {...{ order, parcel, claim, actor }} />
      ))}
      <Stack direction="row" spacing={1} sx={{ flexWrap: 'wrap', '&:empty': { display: 'none' } }}>
        {children}
        {actor === 'buyer' && <BuyersButtons order={order} parcel={parcel} />}
        {mayCancelSome && <CancelPiecesButton order={order} parcel={parcel} />}
      </Stack>
    </>
  );
}
