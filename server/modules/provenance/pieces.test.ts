import { inArray } from 'drizzle-orm';
import { DAY, dayInIndia } from '../../../contract/calendar';
import { inGroups } from '../../../contract/serials';
import { saleForEachTest } from '../../testing/aftercare';
import { marketForFile, openMarket } from '../../testing/market';
import { ADDRESS, ok } from '../../testing/person';
import { claimGiTag, piecesOf } from '../../testing/provenance';
import { pieceRecords } from './tables';

const market = marketForFile({ DEMO: 'true' });
const sale = saleForEachTest(market);

const today = () => dayInIndia(market.clock.now());
const pageOf = async ({ serial }) => ok(await market.guest.get(`/pieces/${serial}`)).piece;
const cardsOf = async (order) => (await piecesOf(sale.meera, order)).items;
const standingsOf = async (cards) => (await Promise.all(cards.map(pageOf))).map(({ standing }) => standing);
const describePiece = ({ lineId }, changes) => sale.meera.put(`/seller/lines/${lineId}/record`, changes);
const name = ({ serial }, returned) => sale.meera.put(`/pieces/${serial}/returned`, { returned });

async function takeBack(order, quantity, goods = 'restocked') {
  ok(await sale.claim(order, 'changed_mind', { lines: sale.units(order, quantity) }));
  ok(await sale.answer(sale.meera, order, 'refunded', { goods }));
}

test('a parcel that is confirmed has a serial for each unit, the same for all who ask at once', async () => {
  const { asha, meera, admin, vase } = sale;
  const order = await asha.order([vase, vase, vase]);
  expect((await piecesOf(asha, order)).items).toEqual([]);
  await asha.pay(order);
  const [cards, ...others] = await Promise.all(
    [meera, asha, admin].map(async (who) => (await piecesOf(who, order)).items),
  );
  expect(others).toEqual([cards, cards]);
  expect(new Set(cards.map(({ serial }) => serial)).size).toBe(3);
  expect(cards[0].url).toBe(`${market.ctx.settings.publicUrl}/piece/${inGroups(cards[0].serial)}`);
  expect(await standingsOf(cards)).toEqual(Array(3).fill('in_workshop'));
  ok(await meera.move(order, 'shipped'));
  expect(await standingsOf(cards)).toEqual(Array(3).fill('sent'));
});

test('pages of serials run across lines, and an artisan gets their own only', async () => {
  const { asha, meera, vase } = sale;
  const ravi = await market.artisan();
  const order = await asha.buy(vase, vase, vase, await meera.list(), await ravi.list());
  const second = await piecesOf(asha, order, '?limit=2&page=2');
  const { items, total } = await piecesOf(asha, order);
  expect([total, second.items]).toEqual([5, items.slice(2, 4)]);
  const { id } = order.parcels.find(({ artisan }) => artisan.id === ravi.id);
  expect((await piecesOf(asha, order, `?parcelId=${id}`)).items).toEqual((await piecesOf(ravi, order)).items);
  expect([(await piecesOf(meera, order)).total, (await piecesOf(ravi, order)).total]).toEqual([4, 1]);
});

test('the page tells of the piece as it was sold, and nothing of its buyer', async () => {
  const { asha, meera } = sale;
  ok(await meera.patch('/firebase-auth/profile', { name: 'Meera Kumhar' }));
  const plate = await meera.list({
    title: 'Name plate',
    materials: ['Quartz'],
    personalisation: 'Which name?',
  });
  const buyer = await market.shopper({
    name: 'Tara Bose',
    city: 'Kolkata',
    state: 'West Bengal',
    pincode: '700001',
  });
  ok(await buyer.add(plate, { note: 'For Tara' }));
  const order = await buyer.pay(ok(await buyer.checkOut({ giftNote: 'Happy Diwali' })).order);
  const photo = await meera.photo();
  ok(await meera.put(`/products/${plate.id}/making`, { story: 'Fired once.', photos: [photo] }));
  ok(await meera.move(order, 'shipped', { carrier: 'India Post', trackingNumber: 'EM123456789IN' }));
  const sentOn = today();
  ok(await meera.put(`/products/${plate.id}/making`, { story: 'Fired twice.' }));
  ok(await meera.put(`/products/${plate.id}`, { title: 'Tile', materials: ['Clay'] }));
  ok(await meera.put('/artisans/profile', { name: 'Another name' }));
  ok(await meera.delete(`/products/${plate.id}`));

  const [{ serial }] = await cardsOf(order);
  const { body, headers } = await asha.get(
    `/pieces/${encodeURIComponent(` ${inGroups(serial).toLowerCase()}`)}`,
  );
  expect(body.piece).toEqual({
    ...{ serial, standing: 'sent', credentials: [], shopIsOpen: true },
    record: {
      ...{ title: 'Name plate', variant: '', image: null, materials: ['Quartz'], place: 'Jaipur, Rajasthan' },
      maker: { id: meera.id, name: ADDRESS.name, craft: 'Blue pottery', town: 'Jaipur', state: 'Rajasthan' },
      ...{ ownerName: 'Meera Kumhar', madeToOrder: false, madeOn: '', sentOn, amendedOn: null },
      ...{ story: '', photos: [], usualMaking: { story: 'Fired once.', photos: [photo] } },
    },
  });
  expect(headers['x-robots-tag']).toBe('noindex');
});

test('the artisan states what only they know, and a change after sending is dated', async () => {
  const { meera } = sale;
  const order = await sale.ordered();
  const [card] = await cardsOf(order);
  const stated = {
    madeOn: '2026-11',
    materials: ['Cobalt'],
    story: 'A Tuesday.',
    photos: [await meera.photo()],
  };
  ok(await describePiece(card, stated));
  ok(await meera.move(order, 'shipped'));
  market.clock.advance(DAY);
  ok(await describePiece(card, stated));
  expect((await pageOf(card)).record).toMatchObject({ ...stated, amendedOn: null });
  ok(await describePiece(card, { story: 'A Monday.' }));
  expect((await pageOf(card)).record).toMatchObject({ ...stated, story: 'A Monday.', amendedOn: today() });

  const refused = [{ madeOn: today() }, { madeOn: '2026-02-30' }, { title: ' ' }];
  refused.push({ photos: [await sale.asha.photo()] }, { photos: [(await claimGiTag(meera)).scan] });
  for (const changes of refused)
    expect(Object.keys((await describePiece(card, changes)).body.fields)).toEqual(Object.keys(changes));
});

test('a cancelled unit’s serial is void, and vouches for nothing', async () => {
  const order = await sale.ordered({ quantity: 3 });
  const cards = await cardsOf(order);
  ok(await sale.asha.cancel(order, { lines: sale.units(order, 1) }));
  expect(await standingsOf(cards)).toEqual(['in_workshop', 'in_workshop', 'void']);
  ok(await sale.meera.move(order, 'shipped'));
  ok(
    await sale.meera.post('/payments/refund', {
      orderId: order.id,
      lines: sale.units(order, 1),
      reason: 'Late',
    }),
  );
  expect(await standingsOf(cards)).toEqual(['sent', 'sent', 'void']);
  expect(await pageOf(cards[2])).toMatchObject({ record: null, credentials: [] });
});

test.each([
  [['cancelled'], 'void'],
  [['shipped', 'lost'], 'lost'],
  [['shipped', 'returned_to_sender'], 'undelivered'],
])('the pieces of a parcel that was %s stand as %s', async (through, standing) => {
  expect(await standingsOf(await cardsOf(await sale.ordered({ through })))).toEqual([standing]);
});

test('when one of three comes back, all say so until the artisan names it', async () => {
  const order = await sale.delivered({ quantity: 3 });
  const cards = await cardsOf(order);
  expect((await name(cards[1], true)).status).toBe(409);
  await takeBack(order, 1);
  expect(await standingsOf(cards)).toEqual(Array(3).fill('maybe_returned'));
  const answers = await Promise.all([name(cards[0], true), name(cards[2], true)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  for (const card of cards) ok(await name(card, false));
  ok(await name(cards[1], true));
  expect(await standingsOf(cards)).toEqual(['sent', 'returned', 'sent']);
  await takeBack(order, 2, 'written_off');
  expect(await standingsOf(cards)).toEqual(Array(3).fill('returned'));
});

test('a piece that is refunded and stays with its buyer was not returned', async () => {
  const order = await sale.delivered();
  await takeBack(order, 1, 'kept');
  expect(await standingsOf(await cardsOf(order))).toEqual(['sent']);
});

test('a parcel that has no record gets one until it is sent, and never after', async () => {
  const [waiting, gone] = [await sale.ordered(), await sale.delivered()];
  await market.ctx.db.delete(pieceRecords).where(
    inArray(
      pieceRecords.lineId,
      [waiting, gone].map(({ parcels }) => parcels[0].lines[0].id),
    ),
  );
  expect([(await cardsOf(waiting)).length, (await cardsOf(gone)).length]).toEqual([1, 0]);
});

test('each side exports its part, and a card outlives its maker’s account without their words', async () => {
  const { asha } = sale;
  const maker = await market.artisan();
  ok(await maker.patch('/firebase-auth/profile', { name: 'Gopal Saini' }));
  const jar = await maker.list();
  const photo = await maker.photo();
  ok(await maker.put(`/products/${jar.id}/making`, { story: 'As my aunt taught me.', photos: [photo] }));
  const tag = await claimGiTag(maker, { number: 'AU/90210' });
  const order = await asha.order([jar], { paymentMethod: 'cod' });
  for (const status of ['shipped', 'lost']) ok(await maker.move(order, status));
  const [card] = (await piecesOf(asha, order)).items;

  expect(ok(await asha.get('/account/data')).provenance.serials).toEqual([
    { serial: card.serial, lineId: card.lineId },
  ]);
  expect(ok(await maker.get('/account/data')).provenance).toMatchObject({
    records: [{ ownerName: 'Gopal Saini' }],
    makings: [{ story: 'As my aunt taught me.' }],
    credentials: [{ number: 'AU/90210' }],
  });
  ok(await maker.delete('/firebase-auth/account'));
  for (const trace of ['Gopal Saini', 'my aunt', 'AU/90210'])
    expect(await market.tablesWith(trace)).toEqual([]);
  for (const file of [photo, tag.scan]) expect(await market.tablesWith(file)).not.toContain('images');
  expect(await pageOf(card)).toMatchObject({
    shopIsOpen: false,
    record: { title: 'Blue vase', ownerName: '' },
  });
});

test('staff find an order by a piece’s serial', async () => {
  const order = await sale.ordered();
  const [{ serial }] = await cardsOf(order);
  expect(ok(await sale.admin.get(`/admin/orders?q=${inGroups(serial)}`)).items).toMatchObject([
    { id: order.id },
  ]);
});

test('guessing is slowed down', async () => {
  const guarded = await openMarket({ RATE_LIMIT: 'on' });
  const statuses = [(await guarded.guest.get('/pieces/short')).status];
  for (let guess = 1; guess <= 30; guess++)
    statuses.push((await guarded.guest.get(`/pieces/${String(guess).padStart(16, '0')}`)).status);
  await guarded.close();
  expect(statuses).toEqual([400, ...Array(29).fill(404), 429]);
});
