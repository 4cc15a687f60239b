import sharp from 'sharp';

export const ADDRESS = {
  name: 'Asha Menon',
  phone: '9876543210',
  line1: '12 Temple Road',
  city: 'Jaipur',
  state: 'Rajasthan',
  pincode: '302001',
};

export const TICKET = {
  name: 'Asha Menon',
  email: 'asha@example.test',
  topic: 'order',
  subject: 'A chipped rim',
  message: 'The vase came chipped.',
};

export const PROBLEM = {
  ...TICKET,
  snapshot: {
    ...{ build: '0.1.0', browser: 'Firefox', route: '/help', crash: '', state: { cart: { items: [] } } },
    steps: [
      {
        action: { type: 'cart/emptied', payload: { requestId: 'a' } },
        route: '/',
        at: '2026-12-25T06:00:00Z',
      },
    ],
    failures: [
      { request: 'GET /cart', status: 0, code: 'network', requestId: '', at: '2026-12-25T06:00:01Z' },
    ],
  },
};

/** The body of a response that the test needs to have succeeded. */
export function ok({ status, body }) {
  if (status >= 300) throw new Error(`Expected success, got ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** Someone who uses the market through its API. Without a token, a guest. */
export function person(app, user = {}, token = undefined) {
  async function call(method, url, payload = undefined, headers = {}) {
    const authorization = token ? { authorization: `Bearer ${token}` } : {};
    const response = await app.inject({
      method,
      url: `/api${url}`,
      payload,
      headers: { ...authorization, ...headers },
    });
    const isJson = response.headers['content-type']?.includes('application/json');
    return {
      status: response.statusCode,
      headers: response.headers,
      body: isJson ? JSON.parse(response.body) : response.rawPayload,
    };
  }

  const self = {
    ...user,
    token,
    call,
    get: (url) => call('GET', url),
    post: (url, body, headers) => call('POST', url, body, headers),
    put: (url, body) => call('PUT', url, body),
    patch: (url, body) => call('PATCH', url, body),
    delete: (url, body) => call('DELETE', url, body),

    async upload(bytes, field = 'image', query = '') {
      const form = new FormData();
      form.set(field, new Blob([bytes]), 'photo.jpg');
      const encoded = new Response(form);
      return call('POST', `/images/upload${query}`, Buffer.from(await encoded.arrayBuffer()), {
        'content-type': encoded.headers.get('content-type'),
      });
    },

    dot: () =>
      sharp({ create: { width: 1, height: 1, channels: 3, background: 'red' } })
        .png()
        .toBuffer(),
    photo: async () => ok(await self.upload(await self.dot())).file,

    list: async (piece = {}) =>
      ok(
        await self.post('/products', {
          title: 'Blue vase',
          description: 'Glazed by hand.',
          category: 'pottery',
          price: 500_00,
          stock: 5,
          ...piece,
        }),
      ).product,
    stockOf: async ({ id }) => ok(await self.get(`/products/${id}`)).product.stock,

    add: (piece, more = {}) => self.post('/cart/add', { productId: piece.id, ...more }),
    cart: async () => ok(await self.get('/cart')),
    checkOut: (more = {}, headers = {}) =>
      self.post('/orders', { addressId: self.addressId, paymentMethod: 'online', ...more }, headers),
    async order(pieces, more = {}) {
      for (const piece of pieces) ok(await self.add(piece));
      return ok(await self.checkOut(more)).order;
    },
    read: async ({ id }) => ok(await self.get(`/orders/${id}`)).order,
    move: ({ id }, status, more = {}) => self.put(`/orders/${id}/status`, { status, ...more }),
    cancel: ({ id }, more) => self.patch(`/orders/${id}/cancel`, more),

    /** Goes through the gateway's window, and returns what the browser would bring back to verify. */
    async payAtGateway({ id: orderId }, outcome = 'success') {
      const { gatewayOrderId } = ok(await self.post('/payments/create-order', { orderId }));
      return {
        orderId,
        gatewayOrderId,
        ...ok(await self.post('/payments/mock/pay', { gatewayOrderId, outcome })),
      };
    },
    verify: (proof) => self.post('/payments/verify', proof),
    pay: async (order) => ok(await self.verify(await self.payAtGateway(order))).order,
    buy: async (...pieces) => self.pay(await self.order(pieces)),
    async receive(artisan, ...pieces) {
      const order = await self.order(pieces, { paymentMethod: 'cod' });
      for (const status of ['shipped', 'delivered']) ok(await artisan.move(order, status));
      return order;
    },
    paymentOf: async ({ id }) => ok(await self.get(`/payments/order/${id}/status`)),
  };
  return self;
}
