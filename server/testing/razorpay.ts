import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export const KEYS = {
  PUBLIC_URL: 'https://market.example.test',
  RAZORPAY_KEY_ID: 'rzp_test_standIn',
  RAZORPAY_KEY_SECRET: 'the-key-secret',
  RAZORPAY_WEBHOOK_SECRET: 'the webhook secret',
};

export const sign = (message, secret) => createHmac('sha256', secret).update(message).digest('hex');
const newId = (prefix) => `${prefix}_${randomBytes(7).toString('hex')}`;
const collection = (items) => ({ entity: 'collection', count: items.length, items });

function refuse(description, status = 400) {
  throw Object.assign(new Error(description), { status });
}
const byId = (list, id) => list.find((item) => item.id === id) ?? refuse('The id provided does not exist');

/** Razorpay's documented API on loopback. Its webhooks pile up in `events`, for a test to deliver as it likes. */
export async function startRazorpay() {
  const [orders, payments, refunds, disputes, events, calls, faults] = [[], [], [], [], [], [], []];
  const idempotent = new Map();
  let standing = {};

  function emit(event, entities) {
    const payload = Object.fromEntries(Object.entries(entities).map(([name, entity]) => [name, { entity }]));
    const envelope = { entity: 'event', account_id: 'acc_1', event, contains: Object.keys(payload), payload };
    // Indented, so that a signature checked on JSON written anew would fail.
    events.push({ id: newId('evt'), event, body: JSON.stringify(envelope, null, 1) });
  }

  function capture(payment) {
    const charge = Math.round(payment.amount * 0.02);
    const tax = Math.round(charge * 0.18);
    const order = Object.assign(byId(orders, payment.order_id), { status: 'paid' });
    Object.assign(payment, { status: 'captured', captured: true, fee: charge + tax, tax });
    emit('payment.captured', { payment });
    emit('order.paid', { payment, order });
    return payment;
  }

  function refund(payment, body, key) {
    if (!/^[\w-]{10,}$/.test(key ?? '')) refuse('The idempotency key must be at least 10 characters long.');
    const earlier = idempotent.get(key);
    if (earlier && earlier.amount !== body.amount) {
      refuse('Different request with the same idempotency key has already been processed.');
    }
    if (earlier) return earlier;
    if (payment.amount_refunded + body.amount > payment.amount) {
      refuse('The refund amount provided is greater than amount captured.');
    }
    payment.amount_refunded += body.amount;
    if (payment.amount_refunded === payment.amount) payment.status = 'refunded';
    const made = {
      id: newId('rfnd'),
      entity: 'refund',
      payment_id: payment.id,
      receipt: null,
      notes: [],
      ...body,
    };
    refunds.push(Object.assign(made, { status: 'pending' }));
    idempotent.set(key, made);
    emit('refund.created', { refund: made, payment });
    return made;
  }

  const routes = {
    'GET /orders': ({ query }) =>
      collection(orders.filter(({ receipt }) => receipt.includes(query.get('receipt')))),
    'POST /orders'({ body }) {
      if (body.amount < 100) refuse('The amount must be at least INR 1.00');
      if (body.receipt.length > 40) refuse('The receipt may not be greater than 40 characters.');
      if (orders.some(({ receipt }) => receipt === body.receipt)) refuse('Order receipt should be unique.');
      orders.push({ id: newId('order'), entity: 'order', status: 'created', notes: [], ...body });
      return orders.at(-1);
    },
    'GET /orders/:id/payments': ({ id }) =>
      collection(payments.filter(({ order_id }) => order_id === byId(orders, id).id)),
    'GET /payments/:id': ({ id }) => byId(payments, id),
    'POST /payments/:id/capture'({ id, body }) {
      const payment = byId(payments, id);
      if (payment.status !== 'authorized') refuse('This payment has already been captured');
      if (payment.amount !== body.amount) refuse('Capture amount must be equal to the amount authorized');
      return capture(payment);
    },
    'GET /payments/:id/refunds': ({ id }) =>
      collection(refunds.filter(({ payment_id }) => payment_id === id)),
    'POST /payments/:id/refund': ({ id, body, headers }) =>
      refund(byId(payments, id), body, headers['x-refund-idempotency']),
    'GET /refunds/:id': ({ id }) => byId(refunds, id),
    'GET /disputes/:id': ({ id }) => byId(disputes, id),
  };

  const server = createServer(async (request, response) => {
    const { method, headers } = request;
    const { pathname, searchParams: query } = new URL(request.url, 'http://127.0.0.1');
    const id = pathname.split('/')[3];
    const route = `${method} ${pathname.replace('/v1', '').replace(`/${id}`, '/:id')}`;
    // A caller may be killed in the middle of its request.
    const sent = await text(request).catch(() => undefined);
    if (sent === undefined) return;
    const body = JSON.parse(sent || '{}');
    calls.push({ route, id });
    const at = faults.findIndex((fault) => fault.route === route);
    const fault = at < 0 ? standing : faults.splice(at, 1)[0];
    let status = 200;
    let answer;
    try {
      if (headers.authorization !== `Basic ${btoa(`${KEYS.RAZORPAY_KEY_ID}:${KEYS.RAZORPAY_KEY_SECRET}`)}`) {
        refuse('Authentication failed');
      }
      if (fault.status) refuse(fault.description ?? 'Try again later', fault.status);
      await fault.before?.();
      answer = structuredClone(routes[route]({ id, query, body, headers }));
      await fault.after?.();
    } catch (error) {
      status = error.status ?? 500;
      answer = {
        error: { code: 'BAD_REQUEST_ERROR', description: error.message, field: null, source: 'NA' },
      };
    }
    if (fault.drop) response.destroy();
    else if (!fault.hang)
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(answer));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();

  return {
    ...{ orders, payments, refunds, disputes, events, calls, emit, capture },
    env: { ...KEYS, RAZORPAY_API_URL: `http://127.0.0.1:${port}` },

    /**
     * Spoils the next calls of a route, one each. With `status` it refuses. With `hang` or `drop` it does the work
     * and never answers. `before` and `after` run around the work, while the caller waits.
     */
    spoil: (route, ...next) => faults.push(...next.map((fault) => ({ route, ...fault }))),
    /** The same for every other call, until it is called with nothing. */
    spoilAll: (fault = {}) => void (standing = fault),

    /** What a buyer does in the window, up to `status`. Returns what the window hands to the page. */
    pay(gatewayOrderId, status = 'captured') {
      const payment = {
        ...{ id: newId('pay'), entity: 'payment', order_id: gatewayOrderId, currency: 'INR', method: 'upi' },
        ...{
          amount: byId(orders, gatewayOrderId).amount,
          amount_refunded: 0,
          fee: null,
          tax: null,
          notes: [],
        },
        ...{ status: status === 'failed' ? status : 'authorized', captured: false, vpa: 'asha@okbank' },
      };
      payments.push(payment);
      emit(`payment.${payment.status}`, { payment });
      if (status === 'captured') capture(payment);
      const signature = sign(`${gatewayOrderId}|${payment.id}`, KEYS.RAZORPAY_KEY_SECRET);
      return { gatewayOrderId, paymentId: payment.id, signature };
    },

    refundInDashboard: (paymentId, amount) => refund(byId(payments, paymentId), { amount }, newId('byHand')),

    endRefund(made, status) {
      const payment = byId(payments, made.payment_id);
      if (status === 'failed') {
        Object.assign(payment, {
          status: 'captured',
          amount_refunded: payment.amount_refunded - made.amount,
        });
      }
      emit(`refund.${status}`, { refund: Object.assign(made, { status }), payment });
    },

    /** Forgets calls, events and faults, and keeps its books. */
    reset: () => [calls, events, faults].forEach((list) => list.splice(0)),
    close: () => new Promise((closed) => server.close(closed).closeAllConnections()),
    reopen: () => once(server.listen(port, '127.0.0.1'), 'listening'),
  };
}
