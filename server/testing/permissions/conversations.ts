import { ok } from '../person';
import { SIGNED_IN, STAFF, Y } from './columns';

const ADMINS = [401, 403, 403, 403, 403, 403, Y];
const THE_TWO = [401, Y, 404, Y, 404, 404, 404];
const HELLO = { text: 'Hello' };
const SPAM = { ground: 'spam' };
const WHY = { reason: 'Spam' };

const open = async ({ artisan }, shopper) =>
  ok(await shopper.post('/conversations', { ...HELLO, artisanId: artisan.id })).conversation;

const own = (act) => [
  THE_TWO,
  async (me, its) => {
    const { id, last } = await open(its, its.shopper);
    const answer = await act(me, `/conversations/${id}`, last);
    for (const person of [its.shopper, its.artisan]) ok(await person.delete(`/conversations/${id}/block`));
    return answer;
  },
];

const reported = (columns, act) => [
  columns,
  async (me, its) => {
    const stranger = await its.market.account('user');
    const { id } = await open(its, stranger);
    ok(await stranger.post(`/conversations/${id}/report`, SPAM));
    return act(me, `/admin/conversations/${id}`, its);
  },
];

export const conversations = {
  'GET /conversations': [SIGNED_IN, (me) => me.get('/conversations')],
  'GET /conversations/unread': [SIGNED_IN, (me) => me.get('/conversations/unread')],
  'POST /conversations': [
    [401, Y, Y, 403, Y, Y, Y],
    (me, its) => me.post('/conversations', { ...HELLO, artisanId: its.artisan.id }),
  ],
  'GET /conversations/:id': own((me, url) => me.get(url)),
  'GET /conversations/:id/messages': own((me, url) => me.get(`${url}/messages`)),
  'POST /conversations/:id/messages': own((me, url) => me.post(`${url}/messages`, HELLO)),
  'POST /conversations/:id/read': own((me, url, last) => me.post(`${url}/read`, { upTo: last.id })),
  'PUT /conversations/:id/block': own((me, url) => me.put(`${url}/block`)),
  'DELETE /conversations/:id/block': own((me, url) => me.delete(`${url}/block`)),
  'POST /conversations/:id/report': own((me, url) => me.post(`${url}/report`, SPAM)),

  'GET /admin/conversations': [STAFF, (me) => me.get('/admin/conversations')],
  'GET /admin/conversations/:id': reported(STAFF, (me, url) => me.get(url)),
  'GET /admin/conversations/:id/messages': reported(STAFF, (me, url) => me.get(`${url}/messages`)),
  'POST /admin/conversations/:id/dismiss': reported(ADMINS, (me, url) => me.post(`${url}/dismiss`)),
  'POST /admin/conversations/:id/close': reported(ADMINS, (me, url) => me.post(`${url}/close`, WHY)),
  'POST /admin/conversations/:id/reopen': reported(ADMINS, async (me, url, { admin }) => {
    ok(await admin.post(`${url}/close`, WHY));
    return me.post(`${url}/reopen`);
  }),
};
