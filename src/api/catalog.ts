import type { ProductQuery } from '../../contract/requests/catalog';
import type { Category, Collections, Product, ProductCard, ProductPage } from '../../contract/wire/catalog';
import type { DateRange } from '../../contract/wire/shapes';
import { t } from '../lib/i18n/t';
import { queryString } from '../lib/url';
import { api, path } from './api';
import { listTag, listTags, tag } from './tags';

export const catalogApi = api.injectEndpoints({
  endpoints: (build) => ({
    listCategories: build.query<{ items: Category[] }, void>({
      query: () => '/categories',
      transformResponse: ({ items }: { items: Category[] }) => ({
        items: items.map((one) => ({
          ...one,
          name: t.category(one.name),
          description: t.category(one.description),
        })),
      }),
      providesTags: [listTag('Category')],
    }),
    listCollections: build.query<Collections, void>({
      query: () => '/collections',
      providesTags: [listTag('Product')],
    }),
    listProducts: build.query<ProductPage, Partial<ProductQuery>>({
      query: (params) => `/products?${queryString(params)}`,
      providesTags: (page) => listTags('Product', page),
    }),
    getProduct: build.query<{ product: Product }, string>({
      query: (id) => path`/products/${id}`,
      providesTags: (_result, _error, id) => [tag('Product', id)],
    }),
    getDelivery: build.query<{ delivery: DateRange }, { id: string; quantity: number }>({
      query: ({ id, ...params }) => ({ url: path`/products/${id}/delivery`, params }),
      providesTags: (_result, _error, { id }) => [tag('Product', id)],
    }),
    listRelatedProducts: build.query<{ items: ProductCard[] }, string>({
      query: (id) => path`/products/${id}/related`,
      providesTags: (page, _error, id) => [tag('Product', id), ...listTags('Product', page)],
    }),
    /** Changes nothing that a shopper is shown. */
    countView: build.mutation<unknown, string>({
      query: (id) => ({ url: path`/products/${id}/view`, method: 'POST' }),
    }),
  }),
});

export const {
  useListCategoriesQuery,
  useListCollectionsQuery,
  useListProductsQuery,
  useListRelatedProductsQuery,
  useGetProductQuery,
  useGetDeliveryQuery,
  useCountViewMutation,
} = catalogApi;
