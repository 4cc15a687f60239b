import { ok, PROBLEM } from '../person';
import { EVERYONE, STAFF, THE_SHOPPER_OR_STAFF } from './columns';

export const support = {
  'POST /snapshots': [EVERYONE, (me) => me.post('/snapshots', PROBLEM)],
  'GET /tickets/:id/snapshot': [
    THE_SHOPPER_OR_STAFF,
    async (me, { shopper }) =>
      me.get(`/tickets/${ok(await shopper.post('/snapshots', PROBLEM)).ticket.id}/snapshot`),
  ],
  'GET /admin/errors': [STAFF, (me) => me.get('/admin/errors')],
};
