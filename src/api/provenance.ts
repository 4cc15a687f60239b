import type { MakingRequest, PieceQuery, RecordChanges } from '../../contract/requests/provenance';
import type { ListingProvenance, PiecePage, Provenance } from '../../contract/wire/provenance';
import { api, path } from './api';
import { tag } from './tags';

export const provenanceApi = api.injectEndpoints({
  endpoints: (build) => ({
    getPiece: build.query<{ piece: Provenance }, string>({
      query: (serial) => path`/pieces/${serial}`,
      providesTags: ['Piece', 'Credential'],
    }),
    listPieces: build.query<PiecePage, Partial<PieceQuery> & { orderId: string }>({
      query: ({ orderId, ...params }) => ({ url: path`/orders/${orderId}/pieces`, params }),
      providesTags: (_page, _error, { orderId }) => ['Piece', tag('Order', orderId)],
    }),
    changeRecord: build.mutation<unknown, RecordChanges & { lineId: string }>({
      query: ({ lineId, ...body }) => ({ url: path`/seller/lines/${lineId}/record`, method: 'PUT', body }),
      invalidatesTags: ['Piece'],
    }),
    nameReturned: build.mutation<unknown, { serial: string; returned: boolean }>({
      query: ({ serial, ...body }) => ({ url: path`/pieces/${serial}/returned`, method: 'PUT', body }),
      invalidatesTags: ['Piece'],
    }),
    getListingProvenance: build.query<ListingProvenance, string>({
      query: (id) => path`/products/${id}/provenance`,
      providesTags: (_result, _error, id) => ['Piece', 'Credential', tag('Product', id)],
    }),
    saveMaking: build.mutation<unknown, MakingRequest & { id: string }>({
      query: ({ id, ...body }) => ({ url: path`/products/${id}/making`, method: 'PUT', body }),
      invalidatesTags: ['Piece'],
    }),
  }),
});

export const {
  useGetPieceQuery,
  useListPiecesQuery,
  useChangeRecordMutation,
  useNameReturnedMutation,
  useGetListingProvenanceQuery,
  useSaveMakingMutation,
} = provenanceApi;
