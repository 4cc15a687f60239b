import { marketForFile } from '../../testing/market';
import { ok } from '../../testing/person';
import { tellOfUnreadMessages } from './letters';

const market = marketForFile();
const MINUTE = 60_000;

async function talking(question = {}) {
  const [asha, meera] = [await market.shopper(), await market.artisan()];
  const { conversation } = ok(
    await asha.post('/conversations', { artisanId: meera.id, text: 'Does it hold water?', ...question }),
  );
  const url = `/conversations/${conversation.id}`;
  return {
    ...{ asha, meera, url, first: conversation.last },
    say: (who, text, more) => who.post(`${url}/messages`, { text, ...more }),
  };
}

const unread = async (who) => ok(await who.get('/conversations/unread'));
const privatePhoto = async (who) => ok(await who.upload(await who.dot(), 'image', '?private=true')).file;

test('questions from a piece, a shop and an order share one conversation, and say what they are about', async () => {
  const { asha, meera, url } = await talking();
  const vase = await meera.list();
  const order = await asha.buy(vase);
  for (const about of [{ productId: vase.id }, { orderId: order.id }])
    ok(await asha.post('/conversations', { artisanId: meera.id, text: 'And this?', ...about }));
  ok(await meera.post('/conversations', { orderId: order.id, text: 'It leaves today.' }));

  const { items } = ok(await meera.get(`${url}/messages`));
  expect(items.map(({ by, about }) => [by, about?.name])).toEqual([
    ['shopper', undefined],
    ['shopper', 'Blue vase'],
    ['shopper', order.number],
    ['artisan', order.number],
  ]);
  const stranger = await market.shopper();
  const asked = await stranger.post('/conversations', {
    artisanId: meera.id,
    orderId: order.id,
    text: 'Mine?',
  });
  expect(asked.status).toBe(404);
});

test('reading stops at the message that was shown', async () => {
  const { asha, meera, url, first, say } = await talking();
  ok(await say(asha, 'Or only dry flowers?'));
  expect([await unread(asha), await unread(meera)]).toEqual([
    { shopper: 0, artisan: 0 },
    { shopper: 0, artisan: 2 },
  ]);
  ok(await meera.post(`${url}/read`, { upTo: first.id }));
  expect((await unread(meera)).artisan).toBe(1);
});

test('a photo is its sender’s own, and shows only through its signed link', async () => {
  const { asha, meera, say } = await talking();
  for (const photo of [await privatePhoto(meera), await asha.photo()])
    expect((await say(asha, '', { photos: [photo] })).body.fields).toHaveProperty('photos');
  expect((await say(asha, ' ')).body.fields.text).toBe('Write a message, or add a photo');

  const [link] = ok(await say(asha, '', { photos: [await privatePhoto(asha)] })).conversation.last.photos;
  const typeOf = async (file) => (await market.guest.get(`/images/${file}`)).headers['content-type'];
  expect(await typeOf(link)).toBe('image/webp');
  expect(await typeOf(link.replace(/\?.*/, ''))).not.toBe('image/webp');
});

test('one letter tells of what stays unread, and none of what was read', async () => {
  const { asha, meera, url, say } = await talking();
  async function lettersAfter(minutes) {
    market.clock.advance(minutes * MINUTE);
    await Promise.all([tellOfUnreadMessages(market.ctx), tellOfUnreadMessages(market.ctx)]);
    return (await market.mailTo(meera))
      .map(({ subject }) => subject)
      .filter((subject) => /message/.test(subject));
  }
  ok(await say(asha, 'Hello?'));
  expect(await lettersAfter(4)).toEqual([]);
  expect(await lettersAfter(1)).toEqual([`2 messages from ${asha.name}`]);
  const { last } = ok(await say(asha, 'Are you there?')).conversation;
  expect(await lettersAfter(60)).toHaveLength(1);
  ok(await meera.post(`${url}/read`, { upTo: last.id }));
  expect(await lettersAfter(600)).toHaveLength(1);
  ok(await say(asha, 'One more thing'));
  expect(await lettersAfter(5)).toHaveLength(2);

  const outbox = ok(await (await market.account('support')).get('/admin/outbox?limit=100'));
  expect(JSON.stringify(outbox)).toContain('2 messages from');
  expect(JSON.stringify(outbox)).not.toContain('Does it hold water');
});

test('a block stops both, except while an order is under way', async () => {
  const { asha, meera, url, say } = await talking();
  const codes = async () => [(await say(asha, 'Hello')).status, (await say(meera, 'Hello')).status];
  ok(await meera.put(`${url}/block`));
  ok(await asha.delete(`${url}/block`));
  expect(await codes()).toEqual([403, 403]);
  const order = await asha.buy(await meera.list());
  expect(await codes()).toEqual([201, 201]);
  ok(await meera.cancel(order));
  expect(await codes()).toEqual([403, 403]);
  ok(await meera.delete(`${url}/block`));
  expect(await codes()).toEqual([201, 201]);
});

test('staff read a conversation only while it is reported or closed', async () => {
  const { asha, meera, url, say } = await talking();
  const admin = await market.account('admin');
  const reading = async () => (await admin.get(`/admin${url}/messages`)).status;
  expect(await reading()).toBe(404);
  ok(await meera.post(`${url}/report`, { ground: 'spam' }));
  expect(await reading()).toBe(200);
  ok(await admin.post(`/admin${url}/dismiss`));
  expect(await reading()).toBe(404);

  ok(await meera.post(`${url}/report`, { ground: 'fraud' }));
  ok(await admin.post(`/admin${url}/close`, { reason: 'Asking for a PIN' }));
  expect((await say(asha, 'Hello')).body.error).toBe('The market has closed this conversation');
  ok(await admin.post(`/admin${url}/reopen`));
  expect([(await say(asha, 'Hello')).status, await reading()]).toEqual([201, 404]);
});

test('a person’s export has their messages, and erasing them leaves no word of either side', async () => {
  const { asha, meera, url, say } = await talking({ text: 'For my aunt Kamalakshi' });
  ok(await say(meera, 'Kamalakshi will like it'));
  market.clock.advance(5 * MINUTE);
  await tellOfUnreadMessages(market.ctx);
  expect(JSON.stringify(ok(await asha.get('/account/data')))).toContain('Kamalakshi will like it');
  ok(await asha.delete('/firebase-auth/account'));
  expect(await market.tablesWith('Kamalakshi')).toEqual([]);
  expect(ok(await meera.get(url)).conversation).toMatchObject({ barrier: 'erased', mayWrite: false });
});
