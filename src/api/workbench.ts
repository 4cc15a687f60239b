import type { BenchChanges, DaysLeftRequest } from '../../contract/requests/workbench';
import type { Page } from '../../contract/wire/shapes';
import type { QueuedParcel, Workbench } from '../../contract/wire/workbench';
import { api, path } from './api';
import { listTag } from './tags';

/** A new plan changes the dates of pieces and orders, and may write letters. */
const afterPlanning = (saved: unknown) =>
  saved ? (['Workbench', 'Product', 'Cart', 'Order', 'Notification'] as const) : [];

export const workbenchApi = api.injectEndpoints({
  endpoints: (build) => ({
    getWorkbench: build.query<{ workbench: Workbench }, void>({
      query: () => '/seller/workbench',
      providesTags: ['Workbench', listTag('Order')],
    }),
    listQueue: build.query<Page<QueuedParcel>, { page: number; limit: number }>({
      query: (params) => ({ url: '/seller/queue', params }),
      providesTags: ['Workbench', listTag('Order')],
    }),
    changeBench: build.mutation<{ workbench: Workbench }, BenchChanges>({
      query: (body) => ({ url: '/seller/workbench', method: 'PUT', body }),
      invalidatesTags: afterPlanning,
    }),
    setDaysLeft: build.mutation<{ workbench: Workbench }, DaysLeftRequest & { id: string }>({
      query: ({ id, ...body }) => ({ url: path`/seller/queue/${id}`, method: 'PUT', body }),
      invalidatesTags: afterPlanning,
    }),
  }),
});

export const { useGetWorkbenchQuery, useListQueueQuery, useChangeBenchMutation, useSetDaysLeftMutation } =
  workbenchApi;
