import sharp from 'sharp';
import { newId } from '../../adapters/database/columns';
import { issueLink } from '../../modules/accounts/links';
import { openSession } from '../../modules/accounts/sessions';
import { PASSWORD } from '../market';
import {
  ARTISANS,
  EVERYONE,
  PARTIES_AND_STAFF,
  SIGNED_IN,
  STAFF,
  THE_ARTISAN_OR_ADMIN,
  THE_SHOPPER,
  THE_SHOPPER_OR_STAFF,
  Y,
} from './columns';
import { admin } from './admin';
import { commissions } from './commissions';
import { conversations } from './conversations';
import { documents } from './documents';
import { gateway } from './gateway';
import { money } from './money';
import { support } from './support';
import { workbench } from './workbench';
import { offers } from './offers';
import { provenance } from './provenance';
import { search } from './search';
import { shares } from './shares';
import { studio } from './studio';
import { transfer } from './transfer';
import { ADDRESS, person, TICKET } from '../person';

const anyPiece = { title: 'Jar', description: 'A jar.', category: 'pottery', price: 100_00, stock: 1 };
const dot = sharp({ create: { width: 1, height: 1, channels: 3, background: 'red' } }).png();

const link = async ({ market }, { id }, purpose) => ({
  token: (await issueLink(market.ctx, id, purpose)).split('#')[1],
  password: PASSWORD,
});
const HELLO = { message: 'Hello' };

/** For each route: what each of `CALLERS` is answered, and a call that is right for those who may make it. */
export const TABLE = {
  ...studio,
  ...support,
  ...transfer,
  ...admin,
  ...money,
  ...gateway,
  ...commissions,
  ...conversations,
  ...documents,
  ...offers,
  ...provenance,
  ...workbench,
  ...search,
  ...shares,

  'GET /health': [EVERYONE, (me) => me.get('/health')],
  'GET /openapi.json': [EVERYONE, (me) => me.get('/openapi.json')],
  'POST /auth/signup': [
    EVERYONE,
    (me) => me.post('/auth/signup', { name: 'N', email: `new.${newId()}@example.test`, password: PASSWORD }),
  ],
  'POST /auth/signin': [
    EVERYONE,
    (me, its) => me.post('/auth/signin', { email: its.shopper.email, password: PASSWORD }),
  ],
  'POST /auth/signout': [
    SIGNED_IN,
    async (me, { market }) =>
      person(market.app, me, me.id && (await openSession(market.ctx, me.id))).post('/auth/signout'),
  ],
  'POST /auth/signout-everywhere': [
    SIGNED_IN,
    async (me, its) => (await its.twinOf(me)).post('/auth/signout-everywhere'),
  ],
  'POST /auth/send-verification': [SIGNED_IN, (me) => me.post('/auth/send-verification')],
  'POST /auth/verify-email': [
    [401, Y, 400, 400, 400, 400, 400],
    async (me, its) => me.post('/auth/verify-email', await link(its, its.shopper, 'verify-email')),
  ],
  'POST /auth/forgot-password': [
    EVERYONE,
    (me, its) => me.post('/auth/forgot-password', { email: its.shopper.email }),
  ],
  'POST /auth/reset-password': [
    EVERYONE,
    async (me, its) =>
      me.post('/auth/reset-password', await link(its, await its.market.account('user'), 'reset-password')),
  ],
  'POST /auth/change-password': [
    SIGNED_IN,
    (me) => me.post('/auth/change-password', { currentPassword: PASSWORD, password: PASSWORD }),
  ],
  'PATCH /firebase-auth/profile': [SIGNED_IN, (me) => me.patch('/firebase-auth/profile', { name: 'N' })],
  'DELETE /firebase-auth/account': [
    SIGNED_IN,
    async (me, its) => (await its.twinOf(me)).delete('/firebase-auth/account'),
  ],
  'GET /account/data': [SIGNED_IN, (me) => me.get('/account/data')],
  'GET /account/obstacles': [SIGNED_IN, (me) => me.get('/account/obstacles')],
  'GET /firebase-auth/me': [SIGNED_IN, (me) => me.get('/firebase-auth/me')],
  'POST /firebase-auth/sync': [Array(7).fill(400), (me) => me.post('/firebase-auth/sync', { idToken: 'x' })],

  'GET /categories': [EVERYONE, (me) => me.get('/categories')],
  'GET /products': [EVERYONE, (me) => me.get('/products')],
  'GET /products/:id': [
    [404, 404, 404, Y, 404, Y, Y],
    async (me, its) => me.get(`/products/${(await its.artisan.list({ status: 'draft' })).id}`),
  ],
  'GET /collections': [EVERYONE, (me) => me.get('/collections')],
  'GET /products/:id/related': [EVERYONE, (me, its) => me.get(`/products/${its.vase.id}/related`)],
  'GET /products/artisan/my-products': [ARTISANS, (me) => me.get('/products/artisan/my-products')],
  'POST /products': [ARTISANS, (me) => me.post('/products', anyPiece)],
  'PUT /products/:id': [
    THE_ARTISAN_OR_ADMIN,
    (me, its) => me.put(`/products/${its.vase.id}`, { title: 'Jar' }),
  ],
  'DELETE /products/:id': [
    THE_ARTISAN_OR_ADMIN,
    async (me, its) => me.delete(`/products/${(await its.artisan.list()).id}`),
  ],
  'POST /images/upload': [SIGNED_IN, async (me) => me.upload(await dot.toBuffer())],
  'GET /images/:file': [EVERYONE, (me) => me.get('/images/none')],
  'GET /images/:file/preview': [
    EVERYONE,
    async (me, its) =>
      me.get(`/images/${(await its.artisan.upload(await dot.toBuffer())).body.file}/preview`),
  ],
  'GET /artisans': [EVERYONE, (me) => me.get('/artisans')],
  'GET /artisans/:id': [EVERYONE, (me, its) => me.get(`/artisans/${its.artisan.id}`)],
  'GET /blog': [EVERYONE, (me) => me.get('/blog')],
  'GET /blog/:id': [EVERYONE, async (me, its) => me.get(`/blog/${(await its.post()).id}`)],
  'GET /blog/:id/related': [EVERYONE, async (me, its) => me.get(`/blog/${(await its.post()).id}/related`)],
  'PATCH /blog/:id/like': [EVERYONE, async (me, its) => me.patch(`/blog/${(await its.post()).id}/like`)],
  'GET /blog/categories': [EVERYONE, (me) => me.get('/blog/categories')],
  'GET /blog/tags': [EVERYONE, (me) => me.get('/blog/tags')],
  'GET /blog/featured': [EVERYONE, (me) => me.get('/blog/featured')],

  'GET /reviews/artisan/:id': [EVERYONE, (me, its) => me.get(`/reviews/artisan/${its.artisan.id}`)],
  'GET /reviews/my-reviews': [SIGNED_IN, (me) => me.get('/reviews/my-reviews')],
  'GET /reviews/awaiting': [SIGNED_IN, (me) => me.get('/reviews/awaiting')],
  'PATCH /reviews/:id': [
    THE_SHOPPER,
    async (me, its) => me.patch(`/reviews/${await its.review()}`, { rating: 4 }),
  ],
  'DELETE /reviews/:id': [THE_SHOPPER, async (me, its) => me.delete(`/reviews/${await its.review()}`)],
  'POST /reviews/:id/respond': [
    THE_ARTISAN_OR_ADMIN,
    async (me, its) => me.post(`/reviews/${await its.review()}/respond`, HELLO),
  ],
  'GET /reviews/product/:id': [EVERYONE, (me, its) => me.get(`/reviews/product/${its.vase.id}`)],
  'POST /reviews': [
    [401, Y, 403, 403, 403, 403, 403],
    async (me, its) => {
      if (me === its.shopper) await its.orderThatIs('delivered');
      return me.post('/reviews', { productId: its.vase.id, rating: 5, comment: 'Good' });
    },
  ],

  'GET /cart': [SIGNED_IN, (me) => me.get('/cart')],
  'POST /cart/add': [[401, Y, Y, 403, Y, Y, Y], (me, its) => me.add(its.vase)],
  'PATCH /cart/item/:id': [
    THE_SHOPPER,
    async (me, its) => me.patch(`/cart/item/${await its.cartLine()}`, { quantity: 1 }),
  ],
  'DELETE /cart/item/:id': [THE_SHOPPER, async (me, its) => me.delete(`/cart/item/${await its.cartLine()}`)],
  'DELETE /cart/clear': [SIGNED_IN, (me) => me.delete('/cart/clear')],
  'GET /wishlist': [SIGNED_IN, (me) => me.get('/wishlist')],
  'POST /wishlist/add': [SIGNED_IN, (me, its) => me.post('/wishlist/add', { productId: its.vase.id })],
  'DELETE /wishlist/item/:id': [SIGNED_IN, (me, its) => me.delete(`/wishlist/item/${its.vase.id}`)],
  'DELETE /wishlist/clear': [SIGNED_IN, (me) => me.delete('/wishlist/clear')],

  'GET /addresses': [SIGNED_IN, (me) => me.get('/addresses')],
  'POST /addresses': [SIGNED_IN, (me) => me.post('/addresses', ADDRESS)],
  'PUT /addresses/:id': [
    THE_SHOPPER,
    async (me, its) => me.put(`/addresses/${await its.address()}`, ADDRESS),
  ],
  'PUT /addresses/:id/default': [
    THE_SHOPPER,
    async (me, its) => me.put(`/addresses/${await its.address()}/default`),
  ],
  'DELETE /addresses/:id': [THE_SHOPPER, async (me, its) => me.delete(`/addresses/${await its.address()}`)],

  'POST /orders/quote': [THE_SHOPPER, async (me, its) => me.post('/orders/quote', await its.checkout(me))],
  'POST /orders': [THE_SHOPPER, async (me, its) => me.post('/orders', await its.checkout(me))],
  'GET /orders/my-orders': [SIGNED_IN, (me) => me.get('/orders/my-orders')],
  'GET /orders/artisan/my-orders': [ARTISANS, (me) => me.get('/orders/artisan/my-orders')],
  'GET /orders/:id': [
    PARTIES_AND_STAFF,
    async (me, its) => me.get(`/orders/${(await its.orderThatIs('confirmed')).id}`),
  ],
  'PATCH /orders/:id/cancel': [
    [401, Y, 404, Y, 404, 403, Y],
    async (me, its) => me.cancel(await its.orderThatIs('confirmed')),
  ],
  'PUT /orders/:id/status': [
    [401, 403, 404, Y, 404, 403, 403],
    async (me, its) => me.move(await its.orderThatIs('confirmed'), 'shipped'),
  ],

  'GET /payments/methods': [EVERYONE, (me) => me.get('/payments/methods')],
  'POST /payments/create-order': [
    THE_SHOPPER,
    async (me, its) => me.post('/payments/create-order', await its.proof()),
  ],
  'POST /payments/mock/pay': [
    THE_SHOPPER,
    async (me, its) => me.post('/payments/mock/pay', { ...(await its.proof()), outcome: 'success' }),
  ],
  'POST /payments/verify': [THE_SHOPPER, async (me, its) => me.verify(await its.proof())],
  'GET /payments/order/:id/status': [
    PARTIES_AND_STAFF,
    async (me, its) => me.get(`/payments/order/${(await its.orderThatIs('confirmed')).id}/status`),
  ],
  'POST /payments/refund': [
    THE_ARTISAN_OR_ADMIN,
    async (me, its) => me.post('/payments/refund', await its.refund()),
  ],

  'POST /tickets': [EVERYONE, (me) => me.post('/tickets', TICKET)],
  'GET /tickets': [SIGNED_IN, (me) => me.get('/tickets')],
  'GET /tickets/:id': [THE_SHOPPER_OR_STAFF, async (me, its) => me.get(`/tickets/${await its.ticket()}`)],
  'POST /tickets/:id/messages': [
    THE_SHOPPER_OR_STAFF,
    async (me, its) => me.post(`/tickets/${await its.ticket()}/messages`, HELLO),
  ],
  'PATCH /tickets/:id/close': [
    THE_SHOPPER_OR_STAFF,
    async (me, its) => me.patch(`/tickets/${await its.ticket()}/close`),
  ],
  'GET /demo/clock': [EVERYONE, (me) => me.get('/demo/clock')],
  'PUT /demo/clock': [[401, 403, 403, 403, 403, 403, Y], (me) => me.put('/demo/clock', { aheadSeconds: 0 })],
  'GET /admin/tickets': [STAFF, (me) => me.get('/admin/tickets')],
  'GET /admin/outbox': [STAFF, (me) => me.get('/admin/outbox')],
};
