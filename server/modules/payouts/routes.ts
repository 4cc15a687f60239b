import { Type } from '@sinclair/typebox';
import { reasonRequest } from '../../../contract/requests/admin';
import { byId, pageQuery } from '../../../contract/requests/fields';
import { batchRequest, referenceRequest } from '../../../contract/requests/money';
import { Batch, Due, Payout } from '../../../contract/wire/money';
import { Done, Page } from '../../../contract/wire/shapes';
import { only } from '../../adapters/database/database';
import { FOR_ADMINS, FOR_STAFF, IN_STUDIO } from '../../http/access';
import { CSV_FILE, done, type Routes } from '../../http/api';
import { listDues, makeBatch, transferFile } from './batches';
import { getBatches, listBatches, listOwnPayouts, recordPaid, recordReturned } from './payouts';

export const payoutRoutes: Routes = (api, ctx) => {
  api.get(
    '/seller/payouts',
    { config: IN_STUDIO, schema: { querystring: pageQuery, response: { 200: Page(Payout) } } },
    ({ user, query }) => listOwnPayouts(ctx, user.id, query),
  );

  api.get(
    '/admin/dues',
    { config: FOR_STAFF, schema: { response: { 200: Type.Object({ items: Type.Array(Due) }) } } },
    async () => ({ items: await listDues(ctx) }),
  );

  api.get(
    '/admin/batches',
    { config: FOR_STAFF, schema: { querystring: pageQuery, response: { 200: Page(Batch) } } },
    ({ query }) => listBatches(ctx, query),
  );

  api.post(
    '/admin/batches',
    { config: FOR_ADMINS, schema: { body: batchRequest, response: { 201: Type.Object({ batch: Batch }) } } },
    async ({ body }, reply) =>
      reply.code(201).send({ batch: only(await getBatches(ctx, [await makeBatch(ctx, body)])) }),
  );

  // A POST, so that the audit log has it: the file holds whole account numbers.
  api.post(
    '/admin/batches/:id/file',
    { config: FOR_ADMINS, schema: { params: byId, ...CSV_FILE } },
    async ({ params }, reply) => {
      const file = await transferFile(ctx, params.id);
      return reply
        .type('text/csv; charset=utf-8')
        .header('content-disposition', 'attachment; filename="karigar-transfers.csv"')
        .send(file);
    },
  );

  api.post(
    '/admin/payouts/:id/paid',
    { config: FOR_ADMINS, schema: { params: byId, body: referenceRequest, response: { 200: Done } } },
    ({ params, body }) => done(recordPaid(ctx, params.id, body.reference)),
  );

  api.post(
    '/admin/payouts/:id/returned',
    { config: FOR_ADMINS, schema: { params: byId, body: reasonRequest, response: { 200: Done } } },
    ({ params, body }) => done(recordReturned(ctx, params.id, body.reason)),
  );
};
