import type { AnyOrderQuery, MailQuery, SearchQuery } from '../../../contract/requests/admin';
import type { Paging } from '../../../contract/requests/fields';
import type { Mail } from '../../../contract/wire/account';
import type {
  AuditEntry,
  FailedJob,
  OrderFile,
  OrderLead,
  Queues,
  StuckParcel,
} from '../../../contract/wire/admin';
import type { Checklist } from '../../../contract/wire/doctor';
import type { Page } from '../../../contract/wire/shapes';
import type { Analytics } from '../../../contract/wire/studio';
import { api, path } from '../api';
import { listTag, listTags, tag } from '../tags';
import { afterAct, post } from './acts';

export const oversightApi = api.injectEndpoints({
  endpoints: (build) => ({
    getQueues: build.query<{ queues: Queues }, void>({
      query: () => '/admin/queues',
      providesTags: ['Queue', listTag('Ticket')],
    }),
    getChecklist: build.query<Checklist, void>({
      query: () => '/admin/checklist',
      providesTags: ['MarketTerms'],
    }),
    getMarketAnalytics: build.query<{ analytics: Analytics }, { from: string; to: string }>({
      query: (params) => ({ url: '/admin/analytics', params }),
      providesTags: [listTag('Order')],
    }),
    listStuckParcels: build.query<Page<StuckParcel>, Partial<Paging>>({
      query: (params) => ({ url: '/admin/parcels', params }),
      providesTags: [listTag('Order')],
    }),
    findOrders: build.query<Page<OrderLead>, Partial<AnyOrderQuery>>({
      query: (params) => ({ url: '/admin/orders', params }),
      providesTags: (page) => listTags('Order', page),
    }),
    getOrderFile: build.query<OrderFile, string>({
      query: (id) => path`/admin/orders/${id}`,
      providesTags: (_result, _error, id) => [tag('Order', id)],
    }),
    listMail: build.query<Page<Mail>, Partial<MailQuery>>({
      query: (params) => ({ url: '/admin/outbox', params }),
      providesTags: (page) => listTags('Mail', page),
    }),
    resendMail: build.mutation<unknown, string>({
      query: (id) => post(path`/admin/outbox/${id}/retry`),
      invalidatesTags: afterAct('Job'),
    }),
    listFailedJobs: build.query<Page<FailedJob>, Partial<Paging>>({
      query: (params) => ({ url: '/admin/jobs', params }),
      providesTags: (page) => listTags('Job', page),
    }),
    retryJob: build.mutation<unknown, string>({
      query: (id) => post(path`/admin/jobs/${id}/retry`),
      invalidatesTags: afterAct('Job'),
    }),
    listActs: build.query<Page<AuditEntry>, Partial<SearchQuery>>({
      query: (params) => ({ url: '/admin/audit', params }),
      providesTags: [listTag('Audit')],
    }),
  }),
});

export const {
  useGetQueuesQuery,
  useGetChecklistQuery,
  useGetMarketAnalyticsQuery,
  useListStuckParcelsQuery,
  useFindOrdersQuery,
  useGetOrderFileQuery,
  useListMailQuery,
  useResendMailMutation,
  useListFailedJobsQuery,
  useRetryJobMutation,
  useListActsQuery,
} = oversightApi;
