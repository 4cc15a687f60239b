import { DAY } from '../../../contract/calendar';
import { apply } from '../../testing/applicant';
import { invitationFrom, newApplicant, REASON } from '../../testing/desk';
import { marketForFile, PASSWORD } from '../../testing/market';
import { ok } from '../../testing/person';

const market = marketForFile();
let admin;
beforeEach(async () => {
  admin = await market.account('admin');
});

const fileOf = async ({ id }) => ok(await admin.get(`/admin/users/${id}`));
const idsAt = async (list) => ok(await admin.get(list)).items.map(({ id }) => id);
const signIn = ({ email }) => market.guest.post('/auth/signin', { email, password: PASSWORD });

describe('applications', () => {
  test('wait oldest first, and each is decided once', async () => {
    const meera = await newApplicant(market);
    market.clock.advance(1000);
    const ravi = await newApplicant(market);
    expect(await idsAt('/admin/artisans?status=pending')).toEqual([meera.id, ravi.id]);
    expect(ok(await admin.get('/admin/queues')).queues.applications).toBe(2);

    expect(
      (await admin.post(`/admin/artisans/${ravi.id}/decline`, { reason: ' ' })).body.fields,
    ).toHaveProperty('reason');
    ok(await admin.post(`/admin/artisans/${ravi.id}/decline`, REASON));
    ok(await admin.post(`/admin/artisans/${meera.id}/approve`));

    expect(await fileOf(meera)).toMatchObject({ person: { role: 'artisan' }, shop: { maySell: true } });
    expect((await market.mailTo(ravi)).at(-1).text).toContain(REASON.reason);
    expect((await admin.post(`/admin/artisans/${ravi.id}/approve`)).body.error).toMatch(/already declined/);
  });

  test('are approved as they are sent while the setting is on', async () => {
    ok(await admin.put('/admin/settings', { autoApprove: true }));
    const meera = await newApplicant(market);
    ok(await admin.put('/admin/settings', { autoApprove: false }));
    const ravi = await newApplicant(market);
    expect([(await fileOf(meera)).shop.status, (await fileOf(ravi)).shop.status]).toEqual([
      'approved',
      'pending',
    ]);
  });
});

describe('an invitation', () => {
  test('approves one of two who hold it, and is stored nowhere', async () => {
    const link = await invitationFrom(admin, 'Meera Devi');
    expect(await market.tablesWith(link.token)).toEqual([]);
    expect(ok(await market.guest.post('/invitations/read', link)).invitation.name).toBe('Meera Devi');

    const holders = [await market.shopper(), await market.shopper()];
    const answers = await Promise.all(holders.map((holder) => holder.post('/invitations/accept', link)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
    for (const holder of holders) ok(await apply(holder));
    const statuses = [(await fileOf(holders[0])).shop.status, (await fileOf(holders[1])).shop.status];
    expect(statuses).toEqual(answers.map(({ status }) => (status === 200 ? 'approved' : 'pending')));
    expect((await market.guest.post('/invitations/read', link)).body.code).toBe('dead_link');
  });

  test('dies when it is withdrawn, or after 14 days', async () => {
    const [old, withdrawn] = [await invitationFrom(admin), await invitationFrom(admin)];
    const meera = await market.shopper();
    ok(await admin.delete(`/admin/invitations/${(await idsAt('/admin/invitations'))[0]}`));
    expect((await meera.post('/invitations/accept', withdrawn)).body.code).toBe('dead_link');
    market.clock.advance(14 * DAY);
    expect((await meera.post('/invitations/accept', old)).body.code).toBe('dead_link');
  });
});

test('suspension shuts an artisan out and their pieces away, until they are restored', async () => {
  const [meera, asha] = [await market.artisan(), await market.shopper()];
  const vase = await meera.list();
  ok(await asha.add(vase));
  ok(await admin.post(`/admin/users/${meera.id}/suspend`, REASON));

  const refusal = { code: 'suspended', error: expect.stringContaining(REASON.reason) };
  expect([(await meera.get('/cart')).body, (await signIn(meera)).body]).toEqual([refusal, refusal]);
  expect([(await asha.get(`/products/${vase.id}`)).status, (await asha.checkOut()).status]).toEqual([
    404, 409,
  ]);
  expect(await idsAt('/admin/users?suspended=true')).toEqual([meera.id]);

  ok(await admin.post(`/admin/users/${meera.id}/restore`));
  expect([(await meera.get('/cart')).status, (await signIn(meera)).status]).toEqual([401, 200]);
  ok(await asha.checkOut());
  expect((await admin.post(`/admin/users/${admin.id}/suspend`, REASON)).status).toBe(409);
});

test('the support role comes and goes at once, and no request makes an admin', async () => {
  const asha = await market.shopper();
  const become = async (role, { id } = asha) => (await admin.put(`/admin/users/${id}/role`, { role })).status;
  const reads = async () => (await asha.get('/admin/orders')).status;
  expect([await become('support'), await reads(), await become('user'), await reads()]).toEqual([
    200, 200, 200, 403,
  ]);
  expect([await become('admin'), await become('user', admin)]).toEqual([400, 409]);
});

test('an order is found by any parts of its buyer’s name as it is now, with filters and on any page', async () => {
  const [meera, ravi] = [await market.artisan(), await market.shopper({ name: 'नीलम Ojha' })];
  const vase = await meera.list();
  const [first, second] = [await ravi.order([vase]), await ravi.order([vase])];
  ok(await ravi.cancel(first));
  ok(await ravi.patch('/firebase-auth/profile', { name: 'Ravi Zutshi' }));
  const found = async (query) => {
    const { items, total } = ok(await admin.get(`/admin/orders?${new URLSearchParams(query)}`));
    return [total, ...items.map(({ id }) => id)];
  };

  expect(await found({ q: 'UTSH नीलम oj' })).toEqual([2, second.id, first.id]);
  expect(await found({ q: 'zutshi', status: 'cancelled' })).toEqual([1, first.id]);
  expect(await found({ q: 'zutshi', limit: 1, page: 2 })).toEqual([2, first.id]);
  expect(await found({ q: 'zutshi', page: 9 })).toEqual([2]);
  for (const q of ['zutshi menon', 'z_tshi', 'zutshi\\']) expect(await found({ q })).toEqual([0]);
});

test('an order is found by number, e-mail or phone, and its buyer’s page has cart, attempts and mail', async () => {
  const [meera, asha] = [await market.artisan(), await market.shopper({ phone: '9123456780' })];
  const vase = await meera.list();
  const order = await asha.order([vase]);
  await asha.payAtGateway(order, 'failure');
  market.clock.advance(1000);
  await asha.pay(order);
  ok(await asha.add(vase));

  for (const words of [order.number.toLowerCase(), asha.email, '+91 91234-56780']) {
    expect(await idsAt(`/admin/orders?q=${encodeURIComponent(words)}`)).toEqual([order.id]);
  }
  expect([await idsAt('/admin/users?q=9123456780'), await idsAt('/admin/orders?q=%25')]).toEqual([
    [asha.id],
    [],
  ]);
  expect(await fileOf(asha)).toMatchObject({
    cart: [{ productId: vase.id }],
    attempts: [{ outcome: 'paid', amount: order.total }, { outcome: 'declined' }],
  });
  expect(ok(await admin.get(`/admin/outbox?user=${asha.id}`)).items).toMatchObject([{ to: asha.email }]);
  const { history } = ok(await admin.get(`/admin/orders/${order.id}`)).order.parcels[0];
  expect(history.map(({ status }) => status)).toEqual(['pending_payment', 'confirmed']);
});
