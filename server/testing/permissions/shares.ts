import { EVERYONE } from './columns';

export const shares = {
  'GET /products/:id/share': [EVERYONE, (me, { vase }) => me.get(`/products/${vase.id}/share`)],
  'GET /market/share': [EVERYONE, (me) => me.get('/market/share')],
};
