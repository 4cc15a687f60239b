import { Client } from 'pg';
import { DAY, dayInIndia } from '../../contract/calendar';
import { issueCommissionInvoices } from '../modules/documents/commission';
import { growingMarket } from '../testing/growing';
import { marketForFile } from '../testing/market';
import { ok } from '../testing/person';

// With the cache, the catalogue's lists would hardly ask anything.
const market = marketForFile({ CACHE: 'off' });

/** Who asks, and where the route needs it, the id or the query that they ask with. */
const LISTS = {
  guest: {
    '/artisans': {},
    '/artisans/:id/credentials': { id: 'meera' },
    '/blog': {},
    '/blog/:id/related': { id: 'post' },
    '/blog/categories': {},
    '/blog/featured': {},
    '/blog/tags': {},
    '/categories': {},
    '/collections': {},
    '/products': { query: 'facets=true' },
    '/products/:id/provenance': { id: 'vase' },
    '/products/:id/related': { id: 'vase' },
    '/reviews/artisan/:id': { id: 'meera' },
    '/reviews/product/:id': { id: 'vase' },
    '/search/suggestions': { query: 'q=vas' },
  },
  asha: {
    '/account/data': {},
    '/addresses': {},
    '/cart': {},
    '/conversations': { query: 'as=shopper' },
    '/conversations/:id/commissions': { id: 'thread' },
    '/conversations/:id/messages': { id: 'thread' },
    '/notifications': {},
    '/orders/:id': { id: 'order' },
    '/orders/:id/pieces': { id: 'order' },
    '/orders/my-orders': {},
    '/reviews/awaiting': {},
    '/reviews/my-reviews': {},
    '/tickets': {},
    '/tickets/:id': { id: 'ticket' },
    '/wishlist': {},
  },
  meera: {
    '/orders/artisan/analytics': { query: 'from=2026-12-01' },
    '/orders/artisan/export': {},
    '/orders/artisan/my-orders': {},
    '/products/artisan/export': {},
    '/products/artisan/my-products': {},
    '/products/import/pictures': {},
    '/seller/adjustments': {},
    '/seller/commission-invoices': {},
    '/seller/coupons': {},
    '/seller/credentials': {},
    '/seller/earnings': {},
    '/seller/months': {},
    '/seller/months/:month/:sheet': {},
    '/seller/payouts': {},
    '/seller/queue': {},
    '/seller/workbench': {},
  },
  admin: {
    '/admin/analytics': { query: 'from=2026-12-01' },
    '/admin/artisans': {},
    '/admin/audit': {},
    '/admin/batches': {},
    '/admin/categories': {},
    '/admin/chargebacks': {},
    '/admin/claims': {},
    '/admin/conversations': {},
    '/admin/conversations/:id/messages': { id: 'thread' },
    '/admin/coupons': {},
    '/admin/credentials': {},
    '/admin/dues': {},
    '/admin/invitations': {},
    '/admin/jobs': {},
    '/admin/ledger': {},
    '/admin/months': {},
    '/admin/months/:month/invoices': {},
    '/admin/orders': { query: 'q=menon' },
    '/admin/orders/:id': { id: 'order' },
    '/admin/outbox': {},
    '/admin/parcels': {},
    '/admin/posts': {},
    '/admin/refunds': {},
    '/admin/reports': { query: 'of=review' },
    '/admin/search/misses': {},
    '/admin/search/synonyms': { query: 'q=toolbox' },
    '/admin/tax-rates': {},
    '/admin/errors': {},
    '/admin/tickets': {},
    '/admin/users': {},
    '/admin/users/:id': { id: 'asha' },
  },
};

/** One record, one file, or a fixed set of figures. */
const NOT_LISTS = `
  /account/obstacles /admin/months/:month/accounts /admin/checklist
  /admin/conversations/:id /admin/ledger/balances /admin/ledger/verify /admin/posts/:id /admin/queues /admin/settings
  /artisans/:id /artisans/profile /blog/:id /commissions/:id /commissions/earliest /conversations/:id
  /conversations/unread /documents/:id /firebase-auth/me /health /images/:file /images/:file/preview /market/share /openapi.json
  /payments/methods /payments/order/:id/status /pieces/:serial /products/:id /products/:id/delivery /products/:id/share
  /demo/clock /products/import/template /search/correction /seller /seller/estimate /seller/today
  /tickets/:id/snapshot`.match(/\S+/g);

const CASES = Object.entries(LISTS).flatMap(([who, routes]) =>
  Object.entries(routes).map(([route, how]) => ({ who, route, ...how })),
);

function rowsIn(body) {
  if (Buffer.isBuffer(body)) return body.toString().trim().split('\n').length - 1;
  if (typeof body !== 'object' || !body) return 0;
  return Object.values(body).reduce((sum, part) => sum + rowsIn(part), Array.isArray(body) ? body.length : 0);
}

async function measure(its, month) {
  const { db, settings } = market.ctx;
  const sent = jest.spyOn(settings.databaseUrl ? Client.prototype : db.$client, 'query');
  const found = {};
  for (const { who, route, id, query = '' } of CASES) {
    const path = route.replace(':id', its[id]?.id).replace(':month', month).replace(':sheet', 'statement');
    sent.mockClear();
    const body = ok(await its[who].get(`${path}?limit=100&${query}`));
    found[route] = { rows: rowsIn(body), queries: sent.mock.calls.length };
  }
  sent.mockRestore();
  return found;
}

/** Each size has a month of its own, since some lists have a row a month. */
async function monthOf(its, rounds) {
  const month = dayInIndia(market.clock.now()).slice(0, 7);
  for (let round = 0; round < rounds; round++) await its.grow();
  market.clock.advance(12 * DAY);
  await issueCommissionInvoices(market.ctx);
  return measure(its, month);
}

let few, many;
beforeAll(async () => {
  // Its upkeep would be counted too.
  await market.ctx.jobs.stop();
  const its = await growingMarket(market);
  few = await monthOf(its, 1);
  market.clock.set('2027-01-23T06:30:00Z');
  many = await monthOf(its, 3);
});

test('every route that reads is either counted here, or named as no list', () => {
  const reads = market.app.apiRoutes.flatMap((route) => /^GET \/api(.*)/.exec(route)?.[1] ?? []);
  expect([...CASES.map(({ route }) => route), ...NOT_LISTS].sort()).toEqual(reads.sort());
});

test.each(CASES)('$route makes no more queries for more rows', ({ route }) => {
  expect(many[route].rows).toBeGreaterThan(few[route].rows);
  expect(many[route].queries).toBeGreaterThan(0);
  expect(many[route].queries).toBeLessThanOrEqual(few[route].queries);
});
