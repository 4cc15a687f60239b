import type { MockPayRequest, RefundRequest, VerifyRequest } from '../../contract/requests/orders';
import type {
  GatewayOrder,
  Order,
  PaymentMethods,
  PaymentStatus,
  RefundMade,
  SignedPayment,
} from '../../contract/wire/orders';
import { api, path } from './api';
import { listTag, tag } from './tags';

export const paymentsApi = api.injectEndpoints({
  endpoints: (build) => ({
    listPaymentMethods: build.query<PaymentMethods, void>({
      query: () => '/payments/methods',
      providesTags: [listTag('PaymentMethod')],
    }),
    startPayment: build.mutation<GatewayOrder, string>({
      query: (orderId) => ({ url: '/payments/create-order', method: 'POST', body: { orderId } }),
      invalidatesTags: (_result, error, orderId) => (error ? [tag('Order', orderId)] : []),
    }),
    payAtTestGateway: build.mutation<SignedPayment, MockPayRequest>({
      query: (body) => ({ url: '/payments/mock/pay', method: 'POST', body }),
    }),
    verifyPayment: build.mutation<{ order: Order }, VerifyRequest>({
      query: (body) => ({ url: '/payments/verify', method: 'POST', body }),
      invalidatesTags: (_result, _error, { orderId }) => [
        tag('Order', orderId),
        listTag('Order'),
        'Commission',
        'Conversation',
      ],
    }),
    getPaymentStatus: build.query<PaymentStatus, string>({
      query: (orderId) => path`/payments/order/${orderId}/status`,
      providesTags: (_result, _error, orderId) => [tag('Order', orderId)],
    }),
    refund: build.mutation<RefundMade, RefundRequest>({
      query: (body) => ({ url: '/payments/refund', method: 'POST', body }),
      invalidatesTags: (_result, _error, { orderId }) => [tag('Order', orderId)],
    }),
  }),
});

export const {
  useListPaymentMethodsQuery,
  useStartPaymentMutation,
  usePayAtTestGatewayMutation,
  useVerifyPaymentMutation,
  useGetPaymentStatusQuery,
  useRefundMutation,
} = paymentsApi;
