import { claimGiTag, giTag, piecesOf } from '../provenance';
import { ARTISANS, EVERYONE, PARTIES_AND_STAFF, STAFF, Y } from './columns';

const ADMINS = [401, 403, 403, 403, 403, 403, Y];
const THE_ARTISAN = [401, 403, 403, Y, 404, 403, 403];

const itsPiece = async (its) =>
  (its.piece ??= (await piecesOf(its.artisan, await its.orderThatIs('confirmed'))).items[0]);
const itsTag = async (its) => (its.tag ??= await claimGiTag(its.artisan));

export const provenance = {
  'GET /pieces/:serial': [EVERYONE, async (me, its) => me.get(`/pieces/${(await itsPiece(its)).serial}`)],
  'PUT /pieces/:serial/returned': [
    THE_ARTISAN,
    async (me, its) => me.put(`/pieces/${(await itsPiece(its)).serial}/returned`, { returned: false }),
  ],
  'GET /orders/:id/pieces': [
    PARTIES_AND_STAFF,
    async (me, its) => me.get(`/orders/${(await its.orderThatIs('confirmed')).id}/pieces`),
  ],
  'PUT /seller/lines/:id/record': [
    THE_ARTISAN,
    async (me, its) => me.put(`/seller/lines/${(await itsPiece(its)).lineId}/record`, { story: 'Thrown.' }),
  ],
  'GET /products/:id/provenance': [
    [404, 404, 404, Y, 404, Y, Y],
    async (me, its) => me.get(`/products/${(await its.artisan.list({ status: 'draft' })).id}/provenance`),
  ],
  'PUT /products/:id/making': [THE_ARTISAN, (me, its) => me.put(`/products/${its.vase.id}/making`, {})],

  'GET /artisans/:id/credentials': [EVERYONE, (me, its) => me.get(`/artisans/${its.artisan.id}/credentials`)],
  'GET /seller/credentials': [ARTISANS, (me) => me.get('/seller/credentials')],
  'POST /seller/credentials': [
    ARTISANS,
    async (me) => me.post('/seller/credentials', me.role === 'artisan' ? await giTag(me) : {}),
  ],
  'PUT /seller/credentials/:id': [
    THE_ARTISAN,
    async (me, its) => me.put(`/seller/credentials/${(await itsTag(its)).id}`, await itsTag(its)),
  ],
  'DELETE /seller/credentials/:id': [
    THE_ARTISAN,
    async (me, its) => me.delete(`/seller/credentials/${(await claimGiTag(its.artisan)).id}`),
  ],
  'GET /admin/credentials': [STAFF, (me) => me.get('/admin/credentials')],
  'POST /admin/credentials/:id/check': [
    ADMINS,
    async (me, its) => me.post(`/admin/credentials/${(await itsTag(its)).id}/check`, { version: 1 }),
  ],
  'POST /admin/credentials/:id/reject': [
    ADMINS,
    async (me, its) =>
      me.post(`/admin/credentials/${(await itsTag(its)).id}/reject`, { version: 1, reason: 'Blurred' }),
  ],
};
