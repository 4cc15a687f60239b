import { createRequire } from 'node:module';

export interface Webhook {
  id: string;
  body: string;
}

interface StandIn {
  sign(message: string, secret: string): string;
  startRazorpay(): Promise<{
    env: Record<string, string> & { RAZORPAY_WEBHOOK_SECRET: string };
    orders: { receipt: string }[];
    refunds: { payment_id: string; amount: number }[];
    events: Webhook[];
    pay(gatewayOrderId: string): { gatewayOrderId: string; paymentId: string; signature: string };
  }>;
}

/** The tests' stand-in for Razorpay's API. It has no types, so what is used of it is declared here. */
export const standIn = createRequire(__filename)('../../server/testing/razorpay') as StandIn;
export type Razorpay = Awaited<ReturnType<StandIn['startRazorpay']>>;
