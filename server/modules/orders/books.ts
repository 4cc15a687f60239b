import { priceOfUnits, sumOf } from '../../../contract/money';
import { UNDONE } from '../../../contract/parcelMoves';
import type { Portion } from '../../../contract/refunds';
import { together, type Context } from '../../context';
import { issueCreditNote } from '../documents/issuing';
import { postSale, type BookedSale } from '../ledger/ledger';
import { refundParcel, unrefunded, type FullRefund } from '../refunds/refunds';
import { splitSale, type Shares, type Split } from '../tax/splitSale';
import type { ParcelMove } from './moves';
import { changeParcels, type FullParcel } from './records';
import { forfeitsDeposit, isStaged, paidIn, stageIn, undoneByCancelling } from './stages';
import type { LineRow, OrderRow } from './tables';

/** From the order's own copies, so that a reversal mirrors its sale whatever has changed since. */
function splitOf(order: OrderRow, parcel: FullParcel, { units, shipping }: Portion): Split<LineRow> {
  const lines = parcel.lines.map((line) => {
    const quantity = units.get(line.id) ?? 0;
    const total = priceOfUnits(line, quantity);
    return { ...line, quantity, total, discount: line.price * quantity - total };
  });
  return splitSale({
    lines,
    shipping,
    sameState: parcel.seller.state === order.address.state,
    sellerHasGstin: parcel.seller.gstin !== null,
    marketCollects: order.paymentMethod === 'online',
    commissionRate: parcel.commissionRate,
  });
}

const discountIn = ({ lines }: Split<LineRow>): number => sumOf(lines, ({ discount }) => discount);

type Sale = Omit<BookedSale, 'marketCollects' | 'bookedAt'>;

const saleOf = (parcel: FullParcel, split: Shares, discount: number): Sale => ({
  subject: { orderId: parcel.orderId, parcelId: parcel.id, artisanId: parcel.artisanId },
  split,
  coupon: parcel.discountBy && { by: parcel.discountBy, discount },
});

export interface Undoing {
  reason: string;
  /** Without it, all that is left. */
  back?: Portion;
  /** For cash that was booked on the artisan's word, though the parcel never came and so was never paid for. */
  wasUnpaid?: boolean;
  upiId?: string | null;
}

interface Change {
  before: Split<LineRow>;
  after: Split<LineRow>;
}

/** What the ledger moves between two states of a sale. Working by difference leaves no rounded paisa over. */
function difference(parcel: FullParcel, more: Split<LineRow>, less: Split<LineRow>): Sale {
  const of = (share: keyof Shares) => more[share] - less[share];
  const shares = {
    ...{ total: of('total'), gross: of('gross'), proceeds: of('proceeds') },
    ...{ commission: of('commission'), commissionGst: of('commissionGst'), tcs: of('tcs') },
  };
  return saleOf(parcel, shares, discountIn(more) - discountIn(less));
}

const without = (left: Portion, { units, shipping }: Portion): Portion => ({
  units: new Map([...left.units].map(([id, count]) => [id, count - (units.get(id) ?? 0)])),
  shipping: left.shipping - shipping,
});

const linesBetween = ({ before, after }: Change): FullRefund['lines'] =>
  before.lines.flatMap(({ id: lineId, quantity, total }, at) => {
    const rest = after.lines[at];
    return rest && rest.quantity < quantity
      ? { lineId, quantity: quantity - rest.quantity, amount: total - rest.total }
      : [];
  });

/** Undoes what one payment paid for, or would have. */
async function undoPart(
  ctx: Context,
  order: OrderRow,
  parcel: FullParcel,
  { before, after, isBalance }: Change & { isBalance: boolean },
  { reason, upiId = null, wasUnpaid }: Undoing,
): Promise<FullRefund> {
  const bookedAt = isBalance && !parcel.balancePaidAt ? null : parcel.bookedAt;
  const ofCash = wasUnpaid ? 'unpaid' : 'upi';
  const method = !bookedAt ? 'unpaid' : order.paymentMethod === 'online' ? 'gateway' : ofCash;
  if (bookedAt) {
    // The market repays cash from its own bank, and the artisan, who holds that cash, then owes it.
    const marketCollects = method !== 'unpaid';
    await postSale(ctx, 'sale_reversed', { ...difference(parcel, before, after), bookedAt, marketCollects });
  }
  const undone = { amount: before.total - after.total, lines: linesBetween({ before, after }) };
  const refund = await refundParcel(ctx, order, parcel, { ...undone, reason, method, upiId, isBalance });
  await issueCreditNote(ctx, parcel, refund.id, before, after);
  return refund;
}

/**
 * Takes part of a sale off the books, credits it, and gives back whatever was paid for it. A commission has a refund for
 * each of its payments. Its balance goes first, so that an unpaid one is never among what the ledger reverses.
 */
export async function undoSale(
  ctx: Context,
  order: OrderRow,
  parcel: FullParcel,
  undoing: Undoing,
): Promise<FullRefund[]> {
  if (!parcel.confirmedAt) return [];
  let left = await unrefunded(ctx, parcel);
  const back = undoing.back ?? left;
  const parts = isStaged(parcel)
    ? [
        { portion: stageIn(parcel, back, 'balance'), isBalance: true },
        { portion: stageIn(parcel, back, 'deposit'), isBalance: false },
      ]
    : [{ portion: back, isBalance: false }];
  const refunds: FullRefund[] = [];
  for (const { portion, isBalance } of parts) {
    const before = splitOf(order, parcel, left);
    left = without(left, portion);
    const after = splitOf(order, parcel, left);
    if (after.total < before.total)
      refunds.push(await undoPart(ctx, order, parcel, { before, after, isBalance }, undoing));
  }
  return refunds;
}

/** It belongs to the tax year of the invoice, like the deposit, so that one reversal can undo both. */
export async function bookBalance(ctx: Context, order: OrderRow, parcel: FullParcel): Promise<void> {
  const balancePaidAt = ctx.clock.now();
  const left = await unrefunded(ctx, parcel);
  const sale = difference(parcel, splitOf(order, parcel, left), splitOf(order, parcel, paidIn(parcel, left)));
  await postSale(ctx, 'sale', { ...sale, marketCollects: true, bookedAt: parcel.bookedAt ?? balancePaidAt });
  await changeParcels(ctx.db, [parcel.id], { balancePaidAt });
}

/** A sale is booked when its money changes hands: at payment online, and at the door for cash. Returns what it refunds. */
export async function bookMove(
  ctx: Context,
  order: OrderRow,
  parcel: FullParcel,
  { status: to, by, reason }: ParcelMove,
): Promise<number> {
  const now = ctx.clock.now();
  const marketCollects = order.paymentMethod === 'online';
  if (!parcel.bookedAt && to === (marketCollects ? 'confirmed' : 'delivered')) {
    const split = splitOf(order, parcel, paidIn(parcel, await unrefunded(ctx, parcel)));
    const sale = saleOf(parcel, split, discountIn(split));
    await together(ctx, (ctx) => [
      postSale(ctx, 'sale', { ...sale, marketCollects, bookedAt: now }),
      changeParcels(ctx.db, [parcel.id], { bookedAt: now }),
    ]);
  }
  if (!UNDONE.includes(to)) return 0;
  const undoing: Undoing = { reason: reason || to, wasUnpaid: true };
  if (forfeitsDeposit(parcel, by, now)) {
    undoing.back = undoneByCancelling(parcel, await unrefunded(ctx, parcel), by, now);
    await changeParcels(ctx.db, [parcel.id], { forfeitedAt: now });
  }
  const refunds = await undoSale(ctx, order, parcel, undoing);
  return sumOf(refunds, ({ method, amount }) => (method === 'gateway' ? amount : 0));
}
