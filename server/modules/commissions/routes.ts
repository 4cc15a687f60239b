import { Type } from '@sinclair/typebox';
import { eq } from 'drizzle-orm';
import {
  acceptRequest,
  changeRequest,
  earliestQuery,
  offerRequest,
  progressRequest,
} from '../../../contract/requests/commissions';
import { byId } from '../../../contract/requests/fields';
import { Commission, Earliest } from '../../../contract/wire/commissions';
import { Order } from '../../../contract/wire/orders';
import type { Routes } from '../../http/api';
import type { UserRow } from '../accounts/tables';
import { conversationFor } from '../conversations/conversations';
import { getOrder } from '../orders/views';
import { earliestFinish } from '../workbench/slots';
import { acceptQuote } from './accepting';
import { approve, askForChange, reportProgress } from './making';
import { endQuote, sendQuote } from './quoting';
import { commissionViews, getCommission, standingsOf } from './records';
import { commissions } from './tables';

const config = { access: 'signedIn' } as const;
const forArtisans = { access: ['artisan'] } as const;
const One = Type.Object({ commission: Commission });
const ofOne = { params: byId, response: { 200: One } };

export const commissionRoutes: Routes = (api, ctx) => {
  async function after(
    act: Promise<unknown>,
    user: UserRow,
    id: string,
  ): Promise<{ commission: Commission }> {
    await act;
    return { commission: await getCommission(ctx, user, id) };
  }

  api.get(
    '/conversations/:id/commissions',
    { config, schema: { params: byId, response: { 200: Type.Object({ items: Type.Array(Commission) }) } } },
    async ({ user, params }) => {
      await conversationFor(ctx, user.id, params.id);
      const standings = await standingsOf(ctx, eq(commissions.conversationId, params.id));
      return { items: await commissionViews(ctx, standings) };
    },
  );

  api.post(
    '/conversations/:id/commissions',
    { config: forArtisans, schema: { params: byId, body: offerRequest, response: { 201: One } } },
    async ({ user, params, body }, reply) => {
      const id = await sendQuote(ctx, user, params.id, body);
      return reply.code(201).send({ commission: await getCommission(ctx, user, id) });
    },
  );

  api.get(
    '/commissions/earliest',
    { config: forArtisans, schema: { querystring: earliestQuery, response: { 200: Earliest } } },
    async ({ user, query }) => ({ readyBy: await earliestFinish(ctx, user.id, query.workDays) }),
  );

  api.get(
    '/commissions/:id',
    { config: { ...config, studio: true }, schema: ofOne },
    async ({ user, params }) => ({
      commission: await getCommission(ctx, user, params.id),
    }),
  );

  api.post('/commissions/:id/withdraw', { config: forArtisans, schema: ofOne }, ({ user, params: { id } }) =>
    after(endQuote(ctx, user, id, 'withdraw'), user, id),
  );

  api.post('/commissions/:id/decline', { config, schema: ofOne }, ({ user, params: { id } }) =>
    after(endQuote(ctx, user, id, 'decline'), user, id),
  );

  api.post(
    '/commissions/:id/accept',
    {
      config,
      schema: { params: byId, body: acceptRequest, response: { 201: Type.Object({ order: Order }) } },
    },
    async ({ user, params, body }, reply) => {
      const orderId = await acceptQuote(ctx, user, params.id, body);
      return reply.code(201).send({ order: await getOrder(ctx, user, orderId) });
    },
  );

  api.post(
    '/commissions/:id/progress',
    { config: forArtisans, schema: { ...ofOne, body: progressRequest } },
    ({ user, params: { id }, body }) => after(reportProgress(ctx, user, id, body), user, id),
  );

  api.post('/commissions/:id/approve', { config, schema: ofOne }, ({ user, params: { id } }) =>
    after(approve(ctx, user, id), user, id),
  );

  api.post(
    '/commissions/:id/change',
    { config, schema: { ...ofOne, body: changeRequest } },
    ({ user, params: { id }, body }) => after(askForChange(ctx, user, id, body), user, id),
  );
};
