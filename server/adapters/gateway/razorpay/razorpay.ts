import type { RazorpaySettings } from '../../../settings';
import { GatewayError, type Gateway, type RefundOutcome } from '../gateway';
import { PATIENCE, razorpayClient, Rejected } from './client';
import {
  captureOf,
  collectionOf,
  dispute,
  disputeOf,
  order,
  outcomeOf,
  payment,
  refund,
  type Payment,
} from './entities';
import { eventIn } from './events';
import { isSigned } from './signatures';

const paymentPath = (id: string): string => `/payments/${encodeURIComponent(id)}`;

/** Calls that a buyer waits for are retried here. The others are tried once, as a job or a sweep repeats them. */
export function razorpay(settings: RazorpaySettings, patience = PATIENCE): Gateway {
  const api = razorpayClient(settings, patience);
  const creating = new Map<string, Promise<string>>();

  /** Orders have no idempotency key, so the receipt finds one whose answer was lost. */
  async function findOrCreateOrder(receipt: string, amount: number): Promise<string> {
    const find = async () => {
      const { items } = await api.get(`/orders?${new URLSearchParams({ receipt })}`, collectionOf(order));
      return items.findLast((item) => item.receipt === receipt && item.amount === amount);
    };
    const create = () =>
      api.post('/orders', order, { amount, currency: 'INR', receipt }).catch(async (error: unknown) => {
        const rival = error instanceof Rejected && (await find());
        if (!rival) throw error;
        return rival;
      });
    return ((await find()) ?? (await create())).id;
  }

  async function captured(found: Payment): Promise<Payment> {
    if (found.status !== 'authorized') return found;
    const path = paymentPath(found.id);
    return api
      .post(`${path}/capture`, payment, { amount: found.amount, currency: 'INR' })
      .catch((error: unknown) => {
        // Razorpay's own automatic capture, or another server, may have come first.
        if (error instanceof Rejected) return api.get(path, payment);
        throw error;
      });
  }

  async function findRefund(paymentId: string, receipt: string): Promise<RefundOutcome | undefined> {
    const { items } = await api.get(`${paymentPath(paymentId)}/refunds?count=100`, collectionOf(refund));
    const made = items.find((item) => item.receipt === receipt);
    return made && outcomeOf(made);
  }

  return {
    name: 'razorpay',
    title: 'Razorpay',
    keyId: settings.keyId,

    check: async () => void (await api.get('/orders?receipt=karigar-doctor', collectionOf(order))),

    createOrder({ orderId, receipt: number, amount }) {
      // Numbers start again in every database, and one Razorpay account may have served several.
      const receipt = `${number}-${orderId}`;
      const created =
        creating.get(receipt) ??
        api.retrying(() => findOrCreateOrder(receipt, amount)).finally(() => creating.delete(receipt));
      creating.set(receipt, created);
      return created;
    },

    async confirmPayment({ gatewayOrderId, paymentId, signature }) {
      if (!isSigned(`${gatewayOrderId}|${paymentId}`, signature, settings.keySecret)) return null;
      return api.retrying(async () => {
        const found = await captured(await api.get(paymentPath(paymentId), payment));
        if (found.status === 'captured') return captureOf(found);
        throw new GatewayError(`Payment ${paymentId} is ${found.status}`, found.status !== 'refunded');
      });
    },

    async captures(gatewayOrderId) {
      const path = `/orders/${encodeURIComponent(gatewayOrderId)}/payments`;
      const attempts: Payment[] = [];
      for (const item of (await api.get(path, collectionOf(payment))).items)
        attempts.push(await captured(item));
      return attempts.filter(({ status }) => status === 'captured').map(captureOf);
    },

    async refund({ paymentId, amount, idempotencyKey: receipt }) {
      const path = paymentPath(paymentId);
      // Razorpay does not say how long it remembers a key, and a job may be tried for days.
      const earlier = await findRefund(paymentId, receipt);
      if (earlier) return earlier;
      try {
        const headers = { 'x-refund-idempotency': receipt };
        return outcomeOf(await api.post(`${path}/refund`, refund, { amount, receipt }, headers));
      } catch (error) {
        if (!(error instanceof Rejected) || /idempotency/i.test(error.description)) throw error;
        const made = await findRefund(paymentId, receipt);
        return made ?? { id: null, status: 'failed', problem: error.description };
      }
    },

    findRefund,

    refundOutcome: async (id) => outcomeOf(await api.get(`/refunds/${encodeURIComponent(id)}`, refund)),

    dispute: async (id) => disputeOf(await api.get(`/disputes/${encodeURIComponent(id)}`, dispute)),

    webhooks: {
      isSigned: (body, signature) =>
        settings.webhookSecrets.some((secret) => isSigned(body, signature, secret)),
      eventIn,
    },
  };
}
