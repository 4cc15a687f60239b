import { Type } from '@sinclair/typebox';
import {
  conversationReportRequest,
  inboxQuery,
  questionRequest,
  readRequest,
  replyRequest,
} from '../../../contract/requests/conversations';
import { byId, pageQuery } from '../../../contract/requests/fields';
import { Conversation, InboxEntry, Message, Unread } from '../../../contract/wire/conversations';
import { Done, Page } from '../../../contract/wire/shapes';
import { done, type Routes } from '../../http/api';
import { RATES } from '../../http/protection';
import { conversationFor, setBlock } from './conversations';
import { markRead } from './messages';
import { reportConversation } from './moderation';
import { countUnread, getConversation, listInbox, listMessages } from './views';
import { ask, reply } from './writing';

// None is a `studio` route: an admin who works in a member's studio does not read their messages.
const config = { access: 'signedIn' } as const;
const writing = { ...config, rateLimit: { max: RATES.conversations } };
const One = Type.Object({ conversation: Conversation });
const act = { params: byId, response: { 200: Done } };

export const conversationRoutes: Routes = (api, ctx) => {
  api.get(
    '/conversations',
    { config, schema: { querystring: inboxQuery, response: { 200: Page(InboxEntry) } } },
    ({ user, query }) => listInbox(ctx, user.id, query),
  );

  api.get('/conversations/unread', { config, schema: { response: { 200: Unread } } }, ({ user }) =>
    countUnread(ctx, user.id),
  );

  api.post(
    '/conversations',
    { config: writing, schema: { body: questionRequest, response: { 201: One } } },
    async ({ user, body }, answer) => {
      const id = await ask(ctx, user, body);
      return answer.code(201).send({ conversation: await getConversation(ctx, user.id, id) });
    },
  );

  api.get(
    '/conversations/:id',
    { config, schema: { params: byId, response: { 200: One } } },
    async ({ user, params }) => ({ conversation: await getConversation(ctx, user.id, params.id) }),
  );

  api.get(
    '/conversations/:id/messages',
    { config, schema: { params: byId, querystring: pageQuery, response: { 200: Page(Message) } } },
    async ({ user, params, query }) => {
      await conversationFor(ctx, user.id, params.id);
      return listMessages(ctx, params.id, query);
    },
  );

  api.post(
    '/conversations/:id/messages',
    { config: writing, schema: { params: byId, body: replyRequest, response: { 201: One } } },
    async ({ user, params, body }, answer) => {
      await reply(ctx, user, params.id, body);
      return answer.code(201).send({ conversation: await getConversation(ctx, user.id, params.id) });
    },
  );

  api.post(
    '/conversations/:id/read',
    { config, schema: { ...act, body: readRequest } },
    ({ user, params, body }) => done(markRead(ctx, user.id, params.id, body.upTo)),
  );

  api.put('/conversations/:id/block', { config, schema: act }, ({ user, params }) =>
    done(setBlock(ctx, user.id, params.id, true)),
  );

  api.delete('/conversations/:id/block', { config, schema: act }, ({ user, params }) =>
    done(setBlock(ctx, user.id, params.id, false)),
  );

  api.post(
    '/conversations/:id/report',
    {
      config: { ...config, rateLimit: { max: RATES.messages } },
      schema: { ...act, body: conversationReportRequest },
    },
    ({ user, params, body }) => done(reportConversation(ctx, user.id, params.id, body)),
  );
};
