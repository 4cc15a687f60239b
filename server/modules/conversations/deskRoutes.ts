import { Type } from '@sinclair/typebox';
import { reasonRequest } from '../../../contract/requests/admin';
import { reportedQuery } from '../../../contract/requests/conversations';
import { byId, pageQuery } from '../../../contract/requests/fields';
import { Message, ReportedConversation } from '../../../contract/wire/conversations';
import { Done, Page } from '../../../contract/wire/shapes';
import { FOR_ADMINS, FOR_STAFF } from '../../http/access';
import { done, type Routes } from '../../http/api';
import { dismissConversationReports, moderateConversation } from './moderation';
import { getReported, listReported, listReportedMessages } from './reported';

const One = Type.Object({ conversation: ReportedConversation });
const schema = { params: byId, response: { 200: Done } };

export const conversationDeskRoutes: Routes = (api, ctx) => {
  api.get(
    '/admin/conversations',
    {
      config: FOR_STAFF,
      schema: { querystring: reportedQuery, response: { 200: Page(ReportedConversation) } },
    },
    ({ query }) => listReported(ctx, query),
  );

  api.get(
    '/admin/conversations/:id',
    { config: FOR_STAFF, schema: { params: byId, response: { 200: One } } },
    async ({ params }) => ({ conversation: await getReported(ctx, params.id) }),
  );

  api.get(
    '/admin/conversations/:id/messages',
    { config: FOR_STAFF, schema: { params: byId, querystring: pageQuery, response: { 200: Page(Message) } } },
    ({ user, params, query }) => listReportedMessages(ctx, user, params.id, query),
  );

  api.post('/admin/conversations/:id/dismiss', { config: FOR_ADMINS, schema }, ({ params }) =>
    done(dismissConversationReports(ctx, params.id)),
  );

  api.post(
    '/admin/conversations/:id/close',
    { config: FOR_ADMINS, schema: { ...schema, body: reasonRequest } },
    ({ params, body }) => done(moderateConversation(ctx, params.id, body.reason)),
  );

  api.post('/admin/conversations/:id/reopen', { config: FOR_ADMINS, schema }, ({ params }) =>
    done(moderateConversation(ctx, params.id, null)),
  );
};
