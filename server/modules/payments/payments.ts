import { eq } from 'drizzle-orm';
import { parcelTotal, sumOf } from '../../../contract/money';
import { UNDONE } from '../../../contract/parcelMoves';
import type { MockPayRequest, VerifyRequest } from '../../../contract/requests/orders';
import type { GatewayOrder, PaymentStatus, SignedPayment } from '../../../contract/wire/orders';
import { builtOnce, insertBuiltOnce, type Given } from '../../adapters/database/builtOnce';
import { only } from '../../adapters/database/database';
import { GatewayError, type Gateway, type PaymentProof } from '../../adapters/gateway/gateway';
import { payAtTestGateway } from '../../adapters/gateway/testGateway';
import type { Context } from '../../context';
import { badSignature, notFound, notPayable, Refusal } from '../../refusals';
import type { Words } from '../../words';
import type { UserRow } from '../accounts/tables';
import { readOrder, type FullOrder, type FullParcel } from '../orders/records';
import { amountDue, firstPayment, lacksBalance } from '../orders/stages';
import { orders } from '../orders/tables';
import { parcelsSeenBy } from '../orders/views';
import { outsideRefundsBeyond } from '../refunds/cover';
import { refundsOf } from '../refunds/refunds';
import { recordFailure } from './attempts';
import { gatewayOrderOf, isSettled, settle } from './settle';
import { gatewayOrders, payments, type GatewayOrderRow } from './tables';

const buyerOf = builtOnce((db, orderId: Given<string>) =>
  db.select({ id: orders.buyerId }).from(orders).where(eq(orders.id, orderId)),
);

async function checkIsOwn({ db }: Context, buyerId: string, orderId: string): Promise<void> {
  const [buyer] = await buyerOf(db, orderId);
  if (buyer?.id !== buyerId) throw notFound('order');
}

const gatewayOrderById = builtOnce((db, id: Given<string>) =>
  db.select().from(gatewayOrders).where(eq(gatewayOrders.id, id)),
);
const storedFor = builtOnce((db, orderId: Given<string>, isBalance: Given<boolean>) =>
  db.select().from(gatewayOrders).where(gatewayOrderOf(orderId, isBalance)),
);
const storeIfFirst = insertBuiltOnce(gatewayOrders, (insert) => insert.onConflictDoNothing().returning());

export const findGatewayOrder = async ({ db }: Context, id: string): Promise<GatewayOrderRow | undefined> =>
  (await gatewayOrderById(db, id))[0];

function noteOutage(ctx: Context, orderId: string, err: unknown): void {
  if (!(err instanceof GatewayError)) throw err;
  ctx.log[err.mayPass ? 'warn' : 'error']({ err, orderId }, 'the gateway failed a buyer');
}

const gatewayDown = (message: Words): Refusal =>
  new Refusal(503, 'gateway_unavailable', message, undefined, { retryAfter: 30 });

/** If two servers each make one, the first to be stored is the only one that a browser ever gets. */
async function gatewayOrderFor(ctx: Context, gateway: Gateway, order: FullOrder): Promise<GatewayOrderRow> {
  const [orderId, amount] = [order.id, amountDue(order.parcels)];
  const isBalance = order.status !== 'pending_payment';
  const receipt = isBalance ? `${order.number}B` : order.number;
  const [earlier] = await storedFor(ctx.db, orderId, isBalance);
  if (earlier) return earlier;
  const id = await gateway.createOrder({ orderId, receipt, amount }).catch((error: unknown) => {
    noteOutage(ctx, orderId, error);
    throw gatewayDown({
      en: 'Online payment is not available just now. You were not charged; please try again shortly.',
      hi: 'ऑनलाइन भुगतान अभी नहीं हो पा रहा है। आपके पैसे नहीं कटे हैं; कृपया थोड़ी देर में फिर कोशिश करें।',
    });
  });
  const made = { id, orderId, isBalance, gateway: gateway.name, amount, nextCheckAt: ctx.clock.now() };
  const [stored] = await storeIfFirst(ctx.db, made);
  return stored ?? only(await storedFor(ctx.db, orderId, isBalance));
}

export async function startPayment(ctx: Context, buyerId: string, orderId: string): Promise<GatewayOrder> {
  const { gateway } = ctx;
  const order = await readOrder(ctx, orderId);
  if (order.buyerId !== buyerId) throw notFound('order');
  if (amountDue(order.parcels) === 0 || !gateway) throw notPayable(order.status);
  const { id, amount, isBalance, gateway: name } = await gatewayOrderFor(ctx, gateway, order);
  if (isBalance) {
    const now = ctx.clock.now();
    await ctx.db
      .update(gatewayOrders)
      .set({ startedAt: now, nextCheckAt: now })
      .where(eq(gatewayOrders.id, id));
  }
  if (name !== gateway.name) {
    throw new Refusal(409, 'gateway_changed', {
      en: 'The way to pay has changed. Please cancel this order and place it again.',
      hi: 'भुगतान का तरीका बदल गया है। कृपया यह ऑर्डर रद्द करके दोबारा करें।',
    });
  }
  return { gateway: name, gatewayOrderId: id, amount, currency: 'INR', keyId: gateway.keyId };
}

export async function payInDemo(
  ctx: Context,
  buyerId: string,
  request: MockPayRequest,
): Promise<SignedPayment> {
  const gatewayOrder = await findGatewayOrder(ctx, request.gatewayOrderId);
  if (!gatewayOrder) throw notFound('order');
  const { orderId, isBalance } = gatewayOrder;
  await checkIsOwn(ctx, buyerId, orderId);
  const payment = await payAtTestGateway(ctx.db, gatewayOrder.id, request.outcome);
  if (request.outcome === 'failure') {
    await recordFailure(ctx, {
      orderId,
      isBalance,
      gatewayPaymentId: payment.paymentId,
      outcome: 'declined',
    });
  }
  return payment;
}

/** `unconfirmed`: the gateway could not be asked, so the webhook or the poller has to finish the work. */
export async function takeProof(
  ctx: Context,
  orderId: string,
  proof: PaymentProof,
): Promise<'paid' | 'failed' | 'unconfirmed'> {
  // A true signature for a cheap order must not pay for a dear one.
  const gatewayOrder = await findGatewayOrder(ctx, proof.gatewayOrderId);
  if (gatewayOrder?.orderId !== orderId) return 'failed';
  try {
    const capture = await ctx.gateway?.confirmPayment(proof);
    if (!capture) return 'failed';
    await settle(ctx, orderId, capture, gatewayOrder.isBalance);
    return 'paid';
  } catch (error) {
    if (error instanceof GatewayError && (await isSettled(ctx, orderId, proof.paymentId))) return 'paid';
    noteOutage(ctx, orderId, error);
    return 'unconfirmed';
  }
}

export async function verifyPayment(
  ctx: Context,
  buyerId: string,
  { orderId, ...proof }: VerifyRequest,
): Promise<void> {
  await checkIsOwn(ctx, buyerId, orderId);
  const outcome = await takeProof(ctx, orderId, proof);
  if (outcome === 'unconfirmed') {
    throw gatewayDown({
      en: 'We could not confirm your payment yet. Do not pay again: we keep asking the gateway.',
      hi: 'आपके भुगतान की पुष्टि अभी नहीं हो पाई है। दोबारा भुगतान न करें: हम गेटवे से पूछते रहेंगे।',
    });
  }
  if (outcome === 'failed') {
    const isBalance = (await readOrder(ctx, orderId)).parcels.some(({ approvedAt }) => approvedAt);
    await recordFailure(ctx, { orderId, isBalance, gatewayPaymentId: proof.paymentId, outcome: 'unsigned' });
    throw badSignature();
  }
}

/** Covers the parcels that the caller can see. Cash counts as paid once its parcel is delivered. */
export async function paymentStatus(ctx: Context, user: UserRow, orderId: string): Promise<PaymentStatus> {
  const order = await readOrder(ctx, orderId);
  const parcels = parcelsSeenBy(user, order);
  const isWhole = !parcels.some((parcel) => parcel.artisanId === user.id);
  const received = await ctx.db.select().from(payments).where(eq(payments.orderId, orderId));
  const undone = (await refundsOf(ctx, [orderId])).filter(
    (refund) => isWhole || parcels.some(({ id }) => id === refund.parcelId),
  );
  const refunds = undone.filter(({ status, method }) => status === 'processed' && method !== 'unpaid');
  const struckOff = (id: string) =>
    sumOf(undone, ({ parcelId, method, amount }) => (parcelId === id && method === 'unpaid' ? amount : 0));

  const paidFor = (parcel: FullParcel) =>
    lacksBalance(parcel) ? firstPayment(parcel) : parcelTotal(parcel) - struckOff(parcel.id);

  const paid =
    sumOf(parcels, (parcel) => (parcel.bookedAt ? paidFor(parcel) : 0)) +
    sumOf(received, (payment) => (isWhole && !payment.applied ? payment.amount : 0));
  const outside = isWhole ? await outsideRefundsBeyond(ctx, [orderId], refunds) : [];
  const refunded = sumOf([...refunds, ...outside], (refund) => refund.amount);
  const isOwed = parcels.some(
    (parcel) => (!parcel.bookedAt || lacksBalance(parcel)) && !UNDONE.includes(parcel.status),
  );

  if (isOwed) return { status: 'pending', paid, refunded };
  if (paid === 0) return { status: 'cancelled', paid, refunded };
  if (refunded === 0) return { status: 'paid', paid, refunded };
  return { status: refunded < paid ? 'partially_refunded' : 'refunded', paid, refunded };
}
