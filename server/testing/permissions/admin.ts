import { failedJob, invitationFrom, newCategory, POST, REASON } from '../desk';
import { apply } from '../applicant';
import { ok } from '../person';
import { EVERYONE, STAFF, Y } from './columns';

const ADMINS = [401, 403, 403, 403, 403, 403, Y];
const RATE = { hsnPrefix: '99', validFrom: '2027-04-01', rate: 5 };

const READS = [
  ...['queues', 'analytics', 'parcels', 'orders', 'artisans', 'users', 'invitations', 'categories'],
  ...['tax-rates', 'posts', 'jobs', 'settings', 'audit', 'checklist'],
];

const someone = async (its) => (await its.twinOf(its.shopper)).id;

async function applicant(its) {
  const twin = await its.twinOf(its.shopper);
  ok(await apply(twin));
  return twin.id;
}

async function reported(its) {
  const { id } = await its.artisan.list();
  ok(await its.shopper.post('/reports', { of: 'product', id, ground: 'copied' }));
  return `/admin/reports/product/${id}`;
}

async function category(its) {
  const fresh = newCategory();
  ok(await its.admin.post('/admin/categories', fresh));
  return ok(await its.admin.get('/admin/categories')).items.find(({ name }) => name.includes(fresh.name)).id;
}

/** A call that follows one by the admin at the same address. */
const after = (first, then, addressOf) => async (me, its) => {
  const address = await addressOf(its);
  ok(await its.admin.post(`${address}/${first}`, REASON));
  return me.post(`${address}/${then}`);
};

export const admin = {
  ...Object.fromEntries(
    READS.map((list) => [`GET /admin/${list}`, [STAFF, (me) => me.get(`/admin/${list}`)]]),
  ),
  'GET /admin/reports': [STAFF, (me) => me.get('/admin/reports?of=review')],
  'GET /admin/users/:id': [STAFF, (me, its) => me.get(`/admin/users/${its.shopper.id}`)],
  'GET /admin/orders/:id': [
    STAFF,
    async (me, its) => me.get(`/admin/orders/${(await its.orderThatIs('confirmed')).id}`),
  ],
  'GET /admin/posts/:id': [STAFF, async (me, its) => me.get(`/admin/posts/${(await its.post()).id}`)],

  'POST /admin/artisans/:id/approve': [
    ADMINS,
    async (me, its) => me.post(`/admin/artisans/${await applicant(its)}/approve`),
  ],
  'POST /admin/artisans/:id/decline': [
    ADMINS,
    async (me, its) => me.post(`/admin/artisans/${await applicant(its)}/decline`, REASON),
  ],
  'POST /admin/artisans/:id/bank': [
    ADMINS,
    async (me, its) => me.post(`/admin/artisans/${await applicant(its)}/bank`),
  ],
  'POST /admin/users/:id/suspend': [
    ADMINS,
    async (me, its) => me.post(`/admin/users/${await someone(its)}/suspend`, REASON),
  ],
  'POST /admin/users/:id/restore': [
    ADMINS,
    after('suspend', 'restore', async (its) => `/admin/users/${await someone(its)}`),
  ],
  'PUT /admin/users/:id/role': [
    ADMINS,
    async (me, its) => me.put(`/admin/users/${await someone(its)}/role`, { role: 'support' }),
  ],

  'POST /admin/invitations': [ADMINS, (me) => me.post('/admin/invitations', { name: 'Meera' })],
  'DELETE /admin/invitations/:id': [
    ADMINS,
    async (me, its) => {
      await invitationFrom(its.admin);
      return me.delete(`/admin/invitations/${ok(await its.admin.get('/admin/invitations')).items[0].id}`);
    },
  ],
  'POST /invitations/read': [
    EVERYONE,
    async (me, its) => me.post('/invitations/read', await invitationFrom(its.admin)),
  ],
  'POST /invitations/accept': [
    [401, Y, Y, Y, Y, 403, 403],
    async (me, its) => (await its.twinOf(me)).post('/invitations/accept', await invitationFrom(its.admin)),
  ],

  'POST /reports': [
    [401, Y, Y, Y, Y, 403, Y],
    (me, its) => me.post('/reports', { of: 'product', id: its.vase.id, ground: 'other' }),
  ],
  'POST /admin/reports/:of/:id/hide': [
    ADMINS,
    async (me, its) => me.post(`${await reported(its)}/hide`, REASON),
  ],
  'POST /admin/reports/:of/:id/restore': [ADMINS, after('hide', 'restore', reported)],
  'POST /admin/reports/:of/:id/dismiss': [
    ADMINS,
    async (me, its) => me.post(`${await reported(its)}/dismiss`),
  ],

  'POST /admin/categories': [ADMINS, (me) => me.post('/admin/categories', newCategory())],
  'PUT /admin/categories/:id': [
    ADMINS,
    async (me, its) => me.put(`/admin/categories/${await category(its)}`, newCategory()),
  ],
  'DELETE /admin/categories/:id': [
    ADMINS,
    async (me, its) => me.delete(`/admin/categories/${await category(its)}`),
  ],
  'POST /admin/tax-rates': [ADMINS, (me) => me.post('/admin/tax-rates', RATE)],
  'DELETE /admin/tax-rates/:id': [
    ADMINS,
    async (me, its) => {
      ok(await its.admin.post('/admin/tax-rates', RATE));
      return me.delete(`/admin/tax-rates/${RATE.hsnPrefix}_${RATE.validFrom}`);
    },
  ],

  'POST /admin/posts': [ADMINS, (me) => me.post('/admin/posts', POST)],
  'PUT /admin/posts/:id': [ADMINS, async (me, its) => me.put(`/admin/posts/${(await its.post()).id}`, POST)],
  'DELETE /admin/posts/:id': [ADMINS, async (me, its) => me.delete(`/admin/posts/${(await its.post()).id}`)],

  // This market has no mail server, so no letter of its can fail.
  'POST /admin/outbox/:id/retry': [
    [...ADMINS.slice(0, -1), 404],
    (me) => me.post('/admin/outbox/none/retry'),
  ],
  'POST /admin/jobs/:id/retry': [
    ADMINS,
    async (me, its) => me.post(`/admin/jobs/${await failedJob(its.market, its.admin)}/retry`),
  ],
  'PUT /admin/settings': [ADMINS, (me) => me.put('/admin/settings', { autoApprove: false })],
  ...Object.fromEntries(
    ['doctor', 'backup', 'backup/kept'].map((route) => [
      `POST /console/${route}`,
      [Array(7).fill(403), (me) => me.post(`/console/${route}`, {})],
    ]),
  ),
  'POST /console/admins': [Array(7).fill(403), (me) => me.post('/console/admins', { command: 'create' })],
};
