import type {
  ConversationReportRequest,
  InboxQuery,
  QuestionRequest,
  ReplyRequest,
} from '../../contract/requests/conversations';
import type { Conversation, InboxEntry, Message, Unread } from '../../contract/wire/conversations';
import type { Page } from '../../contract/wire/shapes';
import { api, path } from './api';
import { listTag, listTags, tag } from './tags';

export const MESSAGES_A_PAGE = 25;

export interface MessagePageQuery {
  id: string;
  page: number;
  /** How many the page should hold by now. It is not sent: a change of it is what asks for the page again. */
  size: number;
  asStaff?: boolean;
}

const changed = (id: string) => [tag('Conversation', id), listTag('Conversation')];

export const conversationsApi = api.injectEndpoints({
  endpoints: (build) => ({
    countUnread: build.query<Unread, void>({
      query: () => '/conversations/unread',
      providesTags: [listTag('Conversation')],
    }),
    listInbox: build.query<Page<InboxEntry>, Partial<InboxQuery>>({
      query: (params) => ({ url: '/conversations', params }),
      providesTags: (page) => listTags('Conversation', page),
    }),
    getConversation: build.query<{ conversation: Conversation }, string>({
      query: (id) => path`/conversations/${id}`,
      providesTags: (_result, _error, id) => [tag('Conversation', id)],
    }),
    listMessages: build.query<Page<Message>, MessagePageQuery>({
      query: ({ id, page, asStaff }) => ({
        url: (asStaff ? '/admin' : '') + path`/conversations/${id}/messages`,
        params: { page, limit: MESSAGES_A_PAGE },
      }),
      providesTags: (_result, _error, { id }) => [tag('Message', id)],
    }),
    ask: build.mutation<{ conversation: Conversation }, QuestionRequest>({
      query: (body) => ({ url: '/conversations', method: 'POST', body }),
      invalidatesTags: ['Conversation'],
    }),
    sendMessage: build.mutation<{ conversation: Conversation }, ReplyRequest & { id: string }>({
      query: ({ id, ...body }) => ({ url: path`/conversations/${id}/messages`, method: 'POST', body }),
      invalidatesTags: (_result, _error, { id }) => changed(id),
    }),
    markConversationRead: build.mutation<unknown, { id: string; upTo: string }>({
      query: ({ id, ...body }) => ({ url: path`/conversations/${id}/read`, method: 'POST', body }),
      invalidatesTags: (result, _error, { id }) => (result ? changed(id) : []),
    }),
    setBlock: build.mutation<unknown, { id: string; blocks: boolean }>({
      query: ({ id, blocks }) => ({
        url: path`/conversations/${id}/block`,
        method: blocks ? 'PUT' : 'DELETE',
      }),
      invalidatesTags: (_result, _error, { id }) => changed(id),
    }),
    reportConversation: build.mutation<unknown, ConversationReportRequest & { id: string }>({
      query: ({ id, ...body }) => ({ url: path`/conversations/${id}/report`, method: 'POST', body }),
      invalidatesTags: (_result, _error, { id }) => [...changed(id), 'Report', 'Queue'],
    }),
  }),
});

export const {
  useCountUnreadQuery,
  useListInboxQuery,
  useGetConversationQuery,
  useListMessagesQuery,
  useAskMutation,
  useSendMessageMutation,
  useMarkConversationReadMutation,
  useSetBlockMutation,
  useReportConversationMutation,
} = conversationsApi;
