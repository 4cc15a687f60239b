import { dayInIndia } from '../../../contract/calendar';
import { commissioning, OFFER } from '../commissions';
import { ok } from '../person';
import { ARTISANS, PARTIES_AND_STAFF, Y } from './columns';

const THE_ARTISAN = [401, 403, 403, Y, 404, 403, 403];

/** The commission is a new one for each caller, and is ended again: a shopper may have only so many open. */
const at = (step, columns, act) => [
  columns,
  async (me, its) => {
    const { commission, order } = await commissioning(its.market, its.shopper, its.artisan).at(step, {
      workDays: 1,
    });
    const answer = await act(me, commission, its);
    const made = order ?? answer.body.order;
    if (made) ok(await its.shopper.cancel(made));
    for (const { id } of [commission, answer.body.commission ?? commission])
      await its.artisan.post(`/commissions/${id}/withdraw`);
    return answer;
  },
];

const post =
  (what, body) =>
  (me, { id }) =>
    me.post(`/commissions/${id}/${what}`, body);

export const commissions = {
  'GET /conversations/:id/commissions': at(
    'quoted',
    [401, Y, 404, Y, 404, 404, 404],
    (me, { conversationId }) => me.get(`/conversations/${conversationId}/commissions`),
  ),
  'POST /conversations/:id/commissions': at('quoted', THE_ARTISAN, (me, { conversationId }, { market }) =>
    me.post(`/conversations/${conversationId}/commissions`, {
      ...OFFER,
      readyBy: dayInIndia(market.clock.now(), 60),
    }),
  ),
  'GET /commissions/earliest': [ARTISANS, (me) => me.get('/commissions/earliest?workDays=3')],
  'GET /commissions/:id': at('waiting', PARTIES_AND_STAFF, (me, { id }) => me.get(`/commissions/${id}`)),
  'POST /commissions/:id/withdraw': at('quoted', THE_ARTISAN, post('withdraw')),
  'POST /commissions/:id/decline': at('quoted', [401, Y, 404, 403, 404, 404, 404], post('decline')),
  'POST /commissions/:id/accept': at('quoted', [401, Y, 404, 403, 404, 404, 404], (me, { id }, { shopper }) =>
    me.post(`/commissions/${id}/accept`, { addressId: shopper.addressId }),
  ),
  'POST /commissions/:id/progress': at('waiting', THE_ARTISAN, async (me, { id }, { artisan }) => {
    const { file } = ok(await artisan.upload(await artisan.dot(), 'image', '?private=true'));
    return me.post(`/commissions/${id}/progress`, { photos: [file] });
  }),
  'POST /commissions/:id/approve': at('shown', [401, Y, 404, 403, 404, 403, 403], post('approve')),
  'POST /commissions/:id/change': at(
    'shown',
    [401, Y, 404, 403, 404, 403, 403],
    post('change', { text: 'Bluer' }),
  ),
};
