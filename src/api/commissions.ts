import type {
  AcceptRequest,
  ChangeRequest,
  OfferRequest,
  ProgressRequest,
} from '../../contract/requests/commissions';
import type { Commission, Earliest } from '../../contract/wire/commissions';
import type { Order } from '../../contract/wire/orders';
import { api, path } from './api';
import { listTags, tag } from './tags';

interface One {
  commission: Commission;
}
type Of<Request> = Request & { id: string };

const afterStep = ['Commission', 'Conversation', 'Order', 'Workbench'] as const;

export const commissionsApi = api.injectEndpoints({
  endpoints: (build) => ({
    /** Each step writes a message, so a change of `messageCount`, which is not sent, asks again. */
    listCommissions: build.query<{ items: Commission[] }, Of<{ messageCount: number }>>({
      query: ({ id }) => path`/conversations/${id}/commissions`,
      providesTags: (list) => listTags('Commission', list),
    }),
    getCommission: build.query<One, string>({
      query: (id) => path`/commissions/${id}`,
      providesTags: (_result, _error, id) => [tag('Commission', id)],
    }),
    getEarliestFinish: build.query<Earliest, { workDays: number }>({
      query: (params) => ({ url: '/commissions/earliest', params }),
      providesTags: ['Workbench'],
      keepUnusedDataFor: 0,
    }),
    sendQuote: build.mutation<One, Of<OfferRequest>>({
      query: ({ id, ...body }) => ({ url: path`/conversations/${id}/commissions`, method: 'POST', body }),
      invalidatesTags: ['Commission', 'Conversation'],
    }),
    withdrawQuote: build.mutation<One, string>({
      query: (id) => ({ url: path`/commissions/${id}/withdraw`, method: 'POST' }),
      invalidatesTags: afterStep,
    }),
    declineQuote: build.mutation<One, string>({
      query: (id) => ({ url: path`/commissions/${id}/decline`, method: 'POST' }),
      invalidatesTags: afterStep,
    }),
    acceptQuote: build.mutation<{ order: Order }, Of<AcceptRequest>>({
      query: ({ id, ...body }) => ({ url: path`/commissions/${id}/accept`, method: 'POST', body }),
      invalidatesTags: afterStep,
    }),
    reportProgress: build.mutation<One, Of<ProgressRequest>>({
      query: ({ id, ...body }) => ({ url: path`/commissions/${id}/progress`, method: 'POST', body }),
      invalidatesTags: afterStep,
    }),
    approvePiece: build.mutation<One, string>({
      query: (id) => ({ url: path`/commissions/${id}/approve`, method: 'POST' }),
      invalidatesTags: afterStep,
    }),
    askForChange: build.mutation<One, Of<ChangeRequest>>({
      query: ({ id, ...body }) => ({ url: path`/commissions/${id}/change`, method: 'POST', body }),
      invalidatesTags: afterStep,
    }),
  }),
});

export const {
  useListCommissionsQuery,
  useGetCommissionQuery,
  useGetEarliestFinishQuery,
  useSendQuoteMutation,
  useWithdrawQuoteMutation,
  useDeclineQuoteMutation,
  useAcceptQuoteMutation,
  useReportProgressMutation,
  useApprovePieceMutation,
  useAskForChangeMutation,
} = commissionsApi;
