import { marketForFile, PASSWORD } from '../../testing/market';
import { ADDRESS, ok, TICKET } from '../../testing/person';
import { addAddress } from '../addresses/addresses';
import { readPicture, removeErasedPictures } from '../images/images';

const market = marketForFile({ OPERATOR_EMAIL: 'desk@example.test' });
const erase = (someone, body) => someone.delete('/firebase-auth/account', body);
const obstacles = async (someone) => ok(await someone.get('/account/obstacles')).obstacles;

/** A shopper who has used all of the market, with `mark` in everything that they or others typed about them. */
async function regular(mark, phone) {
  const meera = await market.artisan({ name: 'Neel' });
  const vase = await meera.list({ stock: 50 });
  const address = { name: `Invoice-${mark}`, line1: `Street-${mark}`, phone };
  const asha = await market.withAddress(await market.account('user', `said-${mark}@example.test`), address);
  const said = `Said-${mark}`;
  const [avatar, photo] = [await asha.photo(), await asha.photo()];
  ok(await asha.patch('/firebase-auth/profile', { name: said, phone, avatar }));

  ok(await asha.add(vase, { note: said }));
  const kept = await asha.pay(ok(await asha.checkOut({}, { 'idempotency-key': said })).order);
  ok(await meera.move(kept, 'shipped', { carrier: 'India Post', trackingNumber: said }));
  ok(await meera.move(kept, 'delivered'));
  ok(await asha.cancel(await asha.buy(vase), { reason: said }));
  ok(await meera.cancel(await asha.buy(vase), { reason: `${said} asked me to` }));
  await market.sendRefunds();

  const review = { productId: vase.id, rating: 5, comment: said, images: [photo] };
  ok(
    await meera.post(`/reviews/${ok(await asha.post('/reviews', review)).review.id}/respond`, {
      message: said,
    }),
  );
  const { ticket } = ok(await asha.post('/tickets', { ...TICKET, name: said, message: said }));
  ok(await (await market.account('support')).post(`/tickets/${ticket.id}/messages`, { message: said }));
  ok(await asha.add(vase, { note: said }));
  ok(await asha.post('/wishlist/add', { productId: vase.id }));
  ok(await market.guest.post('/auth/forgot-password', { email: asha.email }));
  return { asha, meera, kept, said, pictures: [avatar, photo] };
}

test('a download holds all of one person’s data and who had it, and no secret', async () => {
  const { asha, said } = await regular('a', '9000000001');
  const [, link] = (await market.mailTo(asha)).at(-1).button.path.split('#');

  const data = ok(await asha.get('/account/data'));

  expect(data).toMatchObject({
    account: { email: asha.email, phone: '9000000001' },
    ...{ addresses: [{ line1: 'Street-a' }], cart: [{ note: said }], wishlist: [{ title: 'Blue vase' }] },
    ...{
      reviews: [{ comment: said }],
      tickets: [{ messages: [{ text: said }, { by: 'staff' }] }],
      shop: null,
    },
    sharedWith: [{ who: 'Neel' }, { who: 'India Post' }, { who: market.ctx.gateway.title }],
  });
  expect([data.orders.length, data.pictures.length]).toEqual([3, 2]);
  expect(data.mail).toHaveLength((await market.mailTo(asha)).length);
  for (const secret of [link, '$argon2']) expect(JSON.stringify(data)).not.toContain(secret);
});

test('an artisan’s download holds their shop, pieces and letters', async () => {
  const [meera, asha] = [await market.artisan(), await market.shopper()];
  await asha.receive(meera, await meera.list());
  const { mail, shop } = ok(await meera.get('/account/data'));
  expect(shop).toMatchObject({ pan: 'ABCPE1234F', products: [{ title: 'Blue vase' }] });
  expect(mail).toHaveLength(1);
});

describe('erasure', () => {
  test('leaves of a shopper only the name and address that their invoices need', async () => {
    const { asha, meera, kept, said, pictures } = await regular('b', '9000000002');
    const books = await market.booksOf(kept);
    expect(await market.tablesWith(said)).toEqual(expect.arrayContaining(['refunds', 'outbox', 'users']));
    expect((await erase(asha, { currentPassword: 'a guess' })).status).toBe(400);

    ok(await erase(asha, { currentPassword: PASSWORD }));
    await removeErasedPictures(market.ctx);

    for (const trace of [said, '9000000002']) expect(await market.tablesWith(trace)).toEqual([]);
    expect(await market.tablesWith('Street-b')).toEqual(['documents', 'orders']);
    expect(await market.tablesWith('Invoice-b')).toEqual(['documents', 'order_words', 'orders']);
    expect(await market.tablesWith(asha.id)).toEqual([
      'audit_entries',
      'carts',
      'order_words',
      'orders',
      'parcel_history',
      'users',
    ]);
    for (const file of pictures) expect(await readPicture(market.ctx, file, 160)).toBeNull();
    expect([(await meera.read(kept)).total, await market.booksOf(kept)]).toEqual([kept.total, books]);
    expect((await asha.get('/cart')).status).toBe(401);
    const again = { name: 'Asha', email: asha.email, password: PASSWORD };
    expect(ok(await market.guest.post('/auth/signup', again)).user.id).not.toBe(asha.id);
  });

  test('leaves nothing of an artisan who never sold', async () => {
    const mine = 'Zzyzx';
    const meera = await market.artisan({
      name: mine,
      town: mine,
      address: mine,
      story: mine,
      pan: mine,
      gstin: mine,
    });
    const vase = await meera.list({ description: mine });
    ok(await erase(meera));
    expect(await market.tablesWith(mine)).toEqual([]);
    expect((await market.guest.get(`/products/${vase.id}`)).status).toBe(404);
  });

  test('leaves of an artisan who sold what invoices name, and the picture on their buyer’s order', async () => {
    const [story, seller] = ['My-story', 'My-workshop'];
    const [meera, asha] = [await market.artisan({ name: seller, story }), await market.shopper()];
    const [sold, unsold] = [await meera.photo(), await meera.photo()];
    const vase = await meera.list({ images: [sold, unsold] });
    const order = await asha.buy(vase);
    for (const status of ['shipped', 'delivered']) ok(await meera.move(order, status));
    const { review } = ok(await asha.post('/reviews', { productId: vase.id, rating: 1, comment: 'Cracked' }));
    ok(await meera.post(`/reviews/${review.id}/respond`, { message: story }));
    expect(await obstacles(meera)).toEqual([expect.stringMatching(/^The market owes you ₹/)]);
    const lines = [{ lineId: order.parcels[0].lines[0].id, quantity: 1 }];
    ok(await meera.post('/payments/refund', { orderId: order.id, lines, reason: 'Cracked' }));

    ok(await erase(meera));
    await removeErasedPictures(market.ctx);

    expect([await market.tablesWith(story), await market.tablesWith(meera.email)]).toEqual([[], []]);
    expect((await asha.read(order)).parcels[0].artisan.name).toBe(seller);
    expect(await readPicture(market.ctx, sold, 160)).not.toBeNull();
    expect(await readPicture(market.ctx, unsold, 160)).toBeNull();
  });

  test('waits for parcels and refunds, says why, and changes nothing meanwhile', async () => {
    const [meera, asha] = [await market.artisan(), await market.shopper()];
    const order = await asha.buy(await meera.list());
    for (const someone of [asha, meera]) {
      expect((await erase(someone)).body).toEqual({
        code: 'must_wait',
        error: expect.stringContaining(order.number),
      });
    }
    ok(await asha.get(`/artisans/${meera.id}`));
    ok(await asha.cancel(order));
    expect(await obstacles(asha)).toEqual([expect.stringContaining('refund')]);
    await market.sendRefunds();
    expect([await obstacles(asha), await obstacles(meera)]).toEqual([[], []]);
  });

  test('leaves the market an admin, even if the last two go at once', async () => {
    const admins = [await market.account('admin'), await market.account('admin')];
    const answers = await Promise.all(admins.map((admin) => erase(admin)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test.each(['buyer', 'artisan'])(
    'of the %s and a checkout at the same moment do not both succeed',
    async (who) => {
      const [artisan, buyer] = [await market.artisan(), await market.shopper()];
      ok(await buyer.add(await artisan.list()));
      const answers = await Promise.all([
        erase({ buyer, artisan }[who]),
        buyer.checkOut({ paymentMethod: 'cod' }),
      ]);
      expect(answers.map(({ status }) => Math.floor(status / 100)).sort()).toEqual([2, 4]);
    },
  );

  test('is not undone by a request that was let in just before it', async () => {
    const asha = await market.account('user');
    ok(await erase(asha));
    await expect(addAddress(market.ctx, asha.id, ADDRESS)).rejects.toMatchObject({ status: 401 });
  });
});
