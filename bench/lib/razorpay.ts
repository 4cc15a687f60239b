import { createRequire } from 'node:module';

export interface Webhook {
  id: string;
  body: string;
}

interface Refund {
  payment_id: string;
  amount: number;
  status: string;
}

interface Fault {
  status?: number;
  hang?: boolean;
  drop?: boolean;
  before?: () => unknown;
}

export interface Razorpay {
  env: Record<string, string> & { RAZORPAY_WEBHOOK_SECRET: string };
  orders: { receipt: string }[];
  payments: { id: string; amount: number }[];
  refunds: Refund[];
  events: Webhook[];
  calls: { route: string; id?: string }[];
  pay(gatewayOrderId: string): { gatewayOrderId: string; paymentId: string; signature: string };
  endRefund(refund: Refund, status: 'processed'): void;
  spoil(route: string, ...next: Fault[]): void;
  spoilAll(fault?: Fault): void;
  close(): Promise<void>;
  reopen(): Promise<void>;
}

/** The tests' stand-in for Razorpay's API. It has no types, so what is used of it is declared here. */
export const standIn = createRequire(__filename)('../../server/testing/razorpay') as {
  sign(message: string, secret: string): string;
  startRazorpay(): Promise<Razorpay>;
};

export const headersOf = ({ env }: Razorpay, { id, body }: Webhook): Record<string, string> => ({
  'x-razorpay-event-id': id,
  'x-razorpay-signature': standIn.sign(body, env.RAZORPAY_WEBHOOK_SECRET),
});
