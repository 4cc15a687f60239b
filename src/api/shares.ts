import type { ShareQuery } from '../../contract/requests/shares';
import type { MarketShare, Share } from '../../contract/wire/shares';
import { api, path } from './api';
import { tag } from './tags';

export const sharesApi = api.injectEndpoints({
  endpoints: (build) => ({
    getShare: build.query<{ share: Share }, ShareQuery & { id: string }>({
      query: ({ id, ...params }) => ({ url: path`/products/${id}/share`, params }),
      providesTags: (_result, _error, { id }) => [tag('Product', id), 'MarketTerms', 'TaxRate'],
    }),
    getMarketShare: build.query<{ share: MarketShare }, void>({
      query: () => '/market/share',
      providesTags: ['Ledger', 'Order'],
    }),
  }),
});

export const { useGetShareQuery, useGetMarketShareQuery } = sharesApi;
