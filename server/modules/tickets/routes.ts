import { Type } from '@sinclair/typebox';
import { byId, messageRequest } from '../../../contract/requests/fields';
import { snapshotRequest } from '../../../contract/requests/snapshots';
import { ticketQuery, ticketRequest } from '../../../contract/requests/tickets';
import { STAFF } from '../../../contract/roles';
import { SNAPSHOT } from '../../../contract/snapshots';
import { Page } from '../../../contract/wire/shapes';
import { Snapshot } from '../../../contract/wire/support';
import { Ticket } from '../../../contract/wire/tickets';
import type { Routes } from '../../http/api';
import { languageOf } from '../../http/language';
import { RATES } from '../../http/protection';
import { getSnapshot, reportProblem } from './snapshots';
import { addMessage, closeTicket, openTicket } from './tickets';
import { getTicket, listAllTickets, listTickets } from './views';

const config = { access: 'signedIn' } as const;
const rateLimit = { max: RATES.messages };
const One = Type.Object({ ticket: Ticket });
const list = { querystring: ticketQuery, response: { 200: Page(Ticket) } };

export const ticketRoutes: Routes = (api, ctx) => {
  api.post(
    '/tickets',
    { config: { access: 'public', rateLimit }, schema: { body: ticketRequest, response: { 201: One } } },
    async (request, reply) => {
      const ticket = await openTicket(ctx, request.viewer, request.body, languageOf(request));
      return reply.code(201).send({ ticket });
    },
  );

  api.post(
    '/snapshots',
    {
      config: { access: 'public', rateLimit: { max: RATES.exports } },
      bodyLimit: SNAPSHOT.bytes,
      schema: { body: snapshotRequest, response: { 201: One } },
    },
    async (request, reply) => {
      const ticket = await reportProblem(ctx, request.viewer, request.body, languageOf(request));
      return reply.code(201).send({ ticket });
    },
  );

  api.get(
    '/tickets/:id/snapshot',
    { config, schema: { params: byId, response: { 200: Type.Object({ snapshot: Snapshot }) } } },
    async ({ user, params }) => ({ snapshot: await getSnapshot(ctx, user, params.id) }),
  );

  api.get('/tickets', { config, schema: list }, ({ user, query }) => listTickets(ctx, query, user));

  api.get('/admin/tickets', { config: { access: STAFF }, schema: list }, ({ user, query }) =>
    listAllTickets(ctx, user, query),
  );

  api.get(
    '/tickets/:id',
    { config, schema: { params: byId, response: { 200: One } } },
    async ({ user, params }) => ({
      ticket: await getTicket(ctx, user, params.id),
    }),
  );

  api.post(
    '/tickets/:id/messages',
    {
      config: { ...config, rateLimit },
      schema: { params: byId, body: messageRequest, response: { 201: One } },
    },
    async ({ user, params, body }, reply) => {
      await addMessage(ctx, user, params.id, body.message);
      return reply.code(201).send({ ticket: await getTicket(ctx, user, params.id) });
    },
  );

  api.patch(
    '/tickets/:id/close',
    { config, schema: { params: byId, response: { 200: One } } },
    async ({ user, params }) => {
      await closeTicket(ctx, user, params.id);
      return { ticket: await getTicket(ctx, user, params.id) };
    },
  );
};
