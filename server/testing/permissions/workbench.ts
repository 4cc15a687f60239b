import { ARTISANS, EVERYONE, Y } from './columns';

export const workbench = {
  'GET /products/:id/delivery': [EVERYONE, (me, its) => me.get(`/products/${its.vase.id}/delivery`)],
  'GET /seller/workbench': [ARTISANS, (me) => me.get('/seller/workbench')],
  'PUT /seller/workbench': [ARTISANS, (me) => me.put('/seller/workbench', { places: 2 })],
  'GET /seller/queue': [ARTISANS, (me) => me.get('/seller/queue')],
  'PUT /seller/queue/:id': [
    [401, 403, 403, Y, 404, 403, 403],
    async (me, its) =>
      me.put(`/seller/queue/${(await its.orderThatIs('confirmed')).parcels[0].id}`, { daysLeft: 1 }),
  ],
};
