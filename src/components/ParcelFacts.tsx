import { Link } from '@mui/material';
import { Banknote, Footprints, Handshake, PackageMinus, Truck } from 'lucide-react';
import type { ReactElement } from 'react';
import { trackingLink } from '../../contract/carriers';
import { rupees, sumOf } from '../../contract/money';
import { UNDONE } from '../../contract/parcelMoves';
import { unitsIn } from '../../contract/refunds';
import type { Units } from '../../contract/wire/claims';
import type { Order, Parcel, Refund } from '../../contract/wire/orders';
import { date } from '../lib/format';
import { t } from '../lib/i18n/inner';
import { lineName } from '../lib/pieces';
import { Fact } from './Fact';

export function Tracking({
  parcel: { status, carrier, trackingNumber },
}: {
  parcel: Parcel;
}): ReactElement | null {
  if (!carrier && !trackingNumber)
    return status === 'shipped' ? (
      <Fact icon={Footprints} title={t.orders.byHand} text={t.orders.byHandHelp} />
    ) : null;
  const href = trackingLink(carrier, trackingNumber);
  const link = href && (
    <Link component="a" href={href} target="_blank" rel="noreferrer" underline="always">
      {t.orders.track(carrier ?? '')}
    </Link>
  );
  const named = trackingNumber ? [carrier, t.orders.tracking].filter(Boolean).join(' · ') : t.studio.carrier;
  return <Fact icon={Truck} title={trackingNumber || (carrier ?? '')} text={link ?? named} />;
}

export const piecesNamed = ({ lines }: Parcel, units: Units): string =>
  lines
    .filter(({ id }) => unitsIn(units, id) > 0)
    .map((line) => (line.stage ? '' : `${unitsIn(units, line.id)} × `) + lineName(line))
    .join('; ');

/** The pieces that were taken out of a parcel. Of one that is undone as a whole, its status says enough. */
export function LeftOut({ parcel }: { parcel: Parcel }): ReactElement | null {
  const gone = parcel.lines.map(({ id: lineId, quantity }) => ({
    lineId,
    quantity: quantity - unitsIn(parcel.left.lines, lineId),
  }));
  const named = piecesNamed(parcel, gone);
  if (!named || UNDONE.includes(parcel.status)) return null;
  return <Fact icon={PackageMinus} title={t.orders.leftOut} text={named} />;
}

/** Where a commission stands, and what of it is paid. */
export function Staged({ parcel: { stages } }: { parcel: Parcel }): ReactElement | null {
  if (!stages || (stages.step === 'undone' && stages.held === 0)) return null;
  const { step, isBalancePaid } = stages;
  const whilePaying = step === 'deposit_due' ? 'unpaid' : isBalancePaid ? 'paid' : 'begun';
  const worded = t.stages[step === 'undone' ? 'kept' : whilePaying];
  return (
    <Fact
      icon={Handshake}
      title={t.stages.steps[step]}
      text={worded(rupees(stages.deposit), rupees(stages.balance))}
    />
  );
}

/** What the door collects, or has collected. Pieces that were cancelled before it have no refund, and so do not count. */
const cashAtDoor = ({ refunds }: Order, { id, left }: Parcel): number =>
  left.amount + sumOf(refunds, ({ parcelId, amount }) => (parcelId === id ? amount : 0));

interface CashProps {
  order: Order;
  parcel: Parcel;
  /** Words the sum while it is still to be paid. */
  due?: (amount: string) => string;
}

export function Cash({ order, parcel, due = t.studio.collect }: CashProps): ReactElement | null {
  if (order.paymentMethod !== 'cod') return null;
  const cash = cashAtDoor(order, parcel);
  const whyNone = parcel.isRefused ? t.orders.refused : t.orders.methods.cod;
  if (cash === 0) return <Fact icon={Banknote} title={t.orders.noCash} text={whyNone} />;
  const worded = parcel.returnBy ? t.orders.cashPaid : due;
  return <Fact icon={Banknote} title={worded(rupees(cash))} text={t.orders.cashDueHelp} />;
}

function wayOf({ status, method, upiId, reference, createdAt, processedAt }: Refund): string {
  const way = status === 'failed' ? t.orders.refundFailed : t.orders.refundWays[method](upiId);
  return [way, date(processedAt ?? createdAt), status === 'processed' && reference]
    .filter(Boolean)
    .join(' · ');
}

/** The refunds for one parcel, or with null those for a whole payment. */
export function Refunds({
  refunds,
  parcelId,
}: {
  refunds: Refund[];
  parcelId: string | null;
}): ReactElement[] {
  return refunds
    .filter((refund) => refund.parcelId === parcelId)
    .map((refund) => (
      <Fact
        key={refund.id}
        icon={Banknote}
        title={t.orders.refund[refund.status](rupees(refund.amount))}
        text={wayOf(refund)}
      />
    ));
}
