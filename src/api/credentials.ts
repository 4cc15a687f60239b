import type { CredentialQuery, CredentialRequest } from '../../contract/requests/provenance';
import type { Credential, ShownCredential } from '../../contract/wire/provenance';
import type { Page } from '../../contract/wire/shapes';
import { afterAct, post, save } from './admin/acts';
import { api, path } from './api';
import { seal, unseal, type Sealed } from './sealed';

/** Support staff read the store, and may see neither a card's number nor its scan. */
export type KeptCredential = Omit<Credential, 'number' | 'scan' | 'scanLink'> & {
  proof: Sealed<Pick<Credential, 'number' | 'scanLink'>>;
};

const holdsSealed = {
  transformResponse: (page: Page<Credential>): Page<KeptCredential> => ({
    ...page,
    items: page.items.map(({ number, scan: _scan, scanLink, ...rest }) => ({
      ...rest,
      proof: seal({ number, scanLink }),
    })),
  }),
  // Two sealed values look alike, so sharing structure would keep the older one.
  structuralSharing: false,
  providesTags: ['Credential'] as const,
};

export const credentialsApi = api.injectEndpoints({
  endpoints: (build) => ({
    listShopCredentials: build.query<{ items: ShownCredential[] }, string>({
      query: (id) => path`/artisans/${id}/credentials`,
      providesTags: ['Credential'],
    }),
    listOwnCredentials: build.query<Page<KeptCredential>, void>({
      query: () => '/seller/credentials',
      ...holdsSealed,
    }),
    saveCredential: build.mutation<null, { id?: string; stated: Sealed<CredentialRequest> }>({
      query: ({ id, stated }) => save('/seller/credentials', id, unseal(stated)),
      transformResponse: () => null,
      invalidatesTags: afterAct('Credential'),
    }),
    removeCredential: build.mutation<unknown, string>({
      query: (id) => ({ url: path`/seller/credentials/${id}`, method: 'DELETE' }),
      invalidatesTags: afterAct('Credential'),
    }),
    listCredentials: build.query<Page<KeptCredential>, Partial<CredentialQuery>>({
      query: (params) => ({ url: '/admin/credentials', params }),
      ...holdsSealed,
    }),
    checkCredential: build.mutation<unknown, { id: string; version: number }>({
      query: ({ id, ...body }) => post(path`/admin/credentials/${id}/check`, body),
      invalidatesTags: afterAct('Credential'),
    }),
    rejectCredential: build.mutation<unknown, { id: string; version: number; reason: string }>({
      query: ({ id, ...body }) => post(path`/admin/credentials/${id}/reject`, body),
      invalidatesTags: afterAct('Credential'),
    }),
  }),
});

export const {
  useListShopCredentialsQuery,
  useListOwnCredentialsQuery,
  useSaveCredentialMutation,
  useRemoveCredentialMutation,
  useListCredentialsQuery,
  useCheckCredentialMutation,
  useRejectCredentialMutation,
} = credentialsApi;
