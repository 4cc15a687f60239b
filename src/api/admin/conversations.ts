import type { ReportedQuery } from '../../../contract/requests/conversations';
import type { ReportedConversation } from '../../../contract/wire/conversations';
import type { Page } from '../../../contract/wire/shapes';
import { api, path } from '../api';
import { listTag, listTags, tag } from '../tags';
import { afterAct, post } from './acts';

export const conversationDeskApi = api.injectEndpoints({
  endpoints: (build) => ({
    listReportedConversations: build.query<Page<ReportedConversation>, Partial<ReportedQuery>>({
      query: (params) => ({ url: '/admin/conversations', params }),
      providesTags: (page) => listTags('Report', page),
    }),
    getReportedConversation: build.query<{ conversation: ReportedConversation }, string>({
      query: (id) => path`/admin/conversations/${id}`,
      providesTags: (_result, _error, id) => [tag('Report', id)],
    }),
    /** The conversation itself is not asked for again: after most verdicts, staff may no longer read it. */
    judgeConversation: build.mutation<
      unknown,
      { id: string; verdict: 'dismiss' | 'close' | 'reopen'; reason?: string }
    >({
      query: ({ id, verdict, reason }) => post(path`/admin/conversations/${id}/${verdict}`, { reason }),
      invalidatesTags: [...afterAct(), listTag('Report')],
    }),
  }),
});

export const {
  useListReportedConversationsQuery,
  useGetReportedConversationQuery,
  useJudgeConversationMutation,
} = conversationDeskApi;
