import { sql } from 'drizzle-orm';
import { postEntry } from '../modules/ledger/entries';
import { takeDispute } from '../modules/payments/chargebacks';
import { makeBatch } from '../modules/payouts/batches';
import { BANK } from './applicant';
import { commissioning } from './commissions';
import { invitationFrom, newApplicant, newCategory, POST } from './desk';
import { ADDRESS, ok, TICKET } from './person';
import { claimGiTag } from './provenance';
import { imported } from './sheets';

const REGISTRATION = { name: 'Karigar LLP', address: '1 Road', state: 'Rajasthan', gstin: '08ABCPE1234F1ZB' };
const WORDS = ['kite', 'drum', 'flute', 'spindle', 'anvil'];

/** A market in which `grow` adds to every list: for Asha, for Meera's shop, and from people who are new each time. */
export async function growingMarket(market) {
  const { ctx } = market;
  const [asha, meera, admin] = [
    await market.shopper(),
    await market.artisan({ bank: BANK }),
    await market.account('admin'),
  ];
  ok(await admin.put('/admin/settings', { registration: REGISTRATION }));
  // These three must stay signed in for months.
  await ctx.db.execute(sql`update sessions set expires_at = '2030-01-01'`);
  const vase = await meera.list({ stock: 1000 });
  const its = { asha, meera, admin, vase, guest: market.guest };
  let size = 0;

  async function writings(ravi, ramu) {
    const word = WORDS[size - 1];
    const { post } = ok(
      await admin.post('/admin/posts', {
        ...POST,
        ...{ category: size > 2 ? word : 'Craft', tags: ['glaze', word] },
        featured: true,
        isPublished: true,
        artisanId: meera.id,
      }),
    );
    its.post ??= post;
    ok(await admin.post('/admin/posts', { ...POST, tags: ['glaze'], isPublished: true }));
    ok(await admin.post('/admin/categories', newCategory()));
    ok(await admin.post('/admin/tax-rates', { hsnPrefix: `9${size}`, validFrom: '2030-04-01', rate: 5 }));
    ok(await admin.post('/admin/search/synonyms', { terms: [word, 'toolbox'] }));
    ok(await market.guest.get(`/products?q=zzqx${word}`));
    await invitationFrom(admin);
    await newApplicant(market);
    for (const [who, desk] of [
      [admin, 'admin'],
      [meera, 'seller'],
    ])
      ok(await who.post(`/${desk}/coupons`, { code: `${desk}${size}`, percent: 10 }));

    const { ticket } = ok(await asha.post('/tickets', TICKET));
    its.ticket ??= ticket;
    const failure = { route: 'GET /api/cart', status: 500, code: 'server_error', cause: 'Out of order' };
    market.app.incidents.note({ ...failure, id: ticket.id, reference: 'BBBB-BBBB', userId: asha.id });
    await market.app.incidents.flush();
    ok(await admin.post(`/tickets/${its.ticket.id}/messages`, { message: 'Hello' }));

    const write = async (who, { id }) =>
      ok(await who.post('/conversations', { artisanId: id, text: 'Hello' })).conversation;
    its.thread = await write(asha, meera);
    for (const [who, { id }] of [
      [asha, await write(asha, ramu)],
      [ravi, await write(ravi, meera)],
      ...(size === 1 ? [[asha, its.thread]] : []),
    ])
      ok(await who.post(`/conversations/${id}/report`, { ground: 'spam' }));
    await commissioning(market, asha, meera).at('making', { workDays: 5 });

    const { id } = await claimGiTag(meera);
    await claimGiTag(ramu);
    ok(await admin.post(`/admin/credentials/${id}/check`, { version: 1 }));
    await imported(meera, `Title,Price,Images\nClay ${word},90,https://pictures.example.test/${word}.jpg`);
    await ctx.db.execute(sql`update picture_links set status = 'failed'`);
  }

  async function sales(ravi, ramu) {
    const [own, theirs] = [
      await meera.list({ title: `Vase ${WORDS[size - 1]}`, stock: 50 }),
      await ramu.list({ stock: 50 }),
    ];
    its.pieces = [...(its.pieces ?? []), own, theirs];
    ok(await asha.delete('/cart/clear'));
    const reviewOf = async (who, { id }) =>
      ok(await who.post('/reviews', { productId: id, rating: 5, comment: 'Good' })).review;
    const cash = await ravi.receive(meera, vase);
    for (const [of, { id }] of [
      ['review', await reviewOf(ravi, vase)],
      ['product', theirs],
    ])
      ok(await asha.post('/reports', { of, id, ground: 'other' }));
    await asha.receive(meera, own);
    await asha.receive(ramu, theirs);
    await reviewOf(asha, theirs);

    const lines = [{ lineId: cash.parcels[0].lines[0].id, quantity: 1 }];
    const { refund } = ok(
      await meera.post('/payments/refund', { orderId: cash.id, lines, reason: 'Chipped' }),
    );
    ok(await ravi.put(`/refunds/${refund.id}/upi`, { upiId: 'ravi@okbank' }));

    const returned = await ravi.receive(ramu, theirs);
    const photos = [ok(await ravi.upload(await ravi.dot(), 'image', '?private=true')).file];
    const claim = {
      orderId: returned.id,
      parcelId: returned.parcels[0].id,
      reason: 'damaged',
      photos,
      note: 'Cracked',
    };
    const [{ id }] = ok(await ravi.post('/claims', claim)).order.parcels[0].claims;
    ok(await ramu.put(`/claims/${id}/status`, { status: 'declined', note: 'It left whole' }));

    its.order = await asha.order(its.pieces);
    await asha.payAtGateway(its.order, 'failure');
    const proof = await asha.payAtGateway(its.order);
    ok(await asha.verify(proof));
    await takeDispute(ctx, {
      id: `dispute-${size}`,
      paymentId: proof.paymentId,
      amount: 100_00,
      status: 'won',
    });

    const cancelled = await ravi.buy(vase);
    ok(await ravi.cancel(cancelled));
    await ctx.db.execute(sql`update refunds set status = 'failed' where order_id = ${cancelled.id}`);

    for (const piece of its.pieces) ok(await asha.add(piece));
    ok(await asha.post('/wishlist/add', { productId: theirs.id }));
    ok(await asha.post('/addresses', ADDRESS));
  }

  async function payouts(ramu) {
    const artisanIds = [meera.id, ramu.id];
    const credit = (artisanId) => postEntry(ctx, 'adjustment', 5000_00, { artisanId });
    for (const id of artisanIds) await credit(id);
    await makeBatch(ctx, { artisanIds });
    await credit(ramu.id);
  }

  async function failedLetter() {
    const [{ id: mailId }] = await market.mailTo(asha);
    await ctx.jobs.send(ctx.db, 'mail', { mailId });
    await ctx.db.execute(sql`update pgboss.job set state = 'failed' where name = 'mail'`);
  }

  return Object.assign(its, {
    async grow() {
      size++;
      const [ravi, ramu] = [
        await market.shopper(),
        await market.artisan({ bank: BANK, craft: `Craft ${size}` }),
      ];
      await sales(ravi, ramu);
      await writings(ravi, ramu);
      await payouts(ramu);
      await failedLetter();
    },
  });
}
