import type { SearchQuery } from '../../contract/requests/admin';
import type { SnapshotRequest } from '../../contract/requests/snapshots';
import type { Page } from '../../contract/wire/shapes';
import type { Incident, Snapshot } from '../../contract/wire/support';
import type { Ticket } from '../../contract/wire/tickets';
import { api, path } from './api';
import { unseal, type Sealed } from './sealed';
import { listTag, tag } from './tags';

export const supportApi = api.injectEndpoints({
  endpoints: (build) => ({
    /** Sealed, so that the next snapshot does not hold this one. */
    sendSnapshot: build.mutation<{ ticket: Ticket }, Sealed<SnapshotRequest>>({
      query: (request) => ({ url: '/snapshots', method: 'POST', body: unseal(request) }),
      invalidatesTags: [listTag('Ticket')],
    }),
    getSnapshot: build.query<{ snapshot: Snapshot }, string>({
      query: (ticketId) => path`/tickets/${ticketId}/snapshot`,
      providesTags: (_result, _error, ticketId) => [tag('Ticket', ticketId)],
      keepUnusedDataFor: 0,
    }),
    listIncidents: build.query<Page<Incident>, Partial<SearchQuery>>({
      query: (params) => ({ url: '/admin/errors', params }),
      providesTags: [listTag('Job')],
    }),
  }),
});

export const { useSendSnapshotMutation, useGetSnapshotQuery, useListIncidentsQuery } = supportApi;
