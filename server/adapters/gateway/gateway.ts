export interface Capture {
  paymentId: string;
  amount: number;
  /** What the gateway keeps, and the GST that this includes. */
  fee?: number;
  feeGst?: number;
}

export interface RefundOutcome {
  /** The gateway's. Null if it refused outright. */
  id: string | null;
  status: 'pending' | 'processed' | 'failed';
  problem?: string;
}

export interface Dispute {
  id: string;
  paymentId: string;
  amount: number;
  status: 'open' | 'won' | 'lost';
}

export interface PaymentProof {
  gatewayOrderId: string;
  paymentId: string;
  signature: string;
}

/** What a webhook reports. The ids are the gateway's. */
export type GatewayEvent =
  | { kind: 'settlement'; amount: number; reference: string }
  | ({ gatewayOrderId: string; paymentId: string } & (
      | { kind: 'authorised' }
      | { kind: 'declined' }
      | { kind: 'captured'; capture: Capture }
      | {
          kind: 'refund';
          outcome: RefundOutcome & { id: string };
          amount: number;
          idempotencyKey: string;
          /** Its payment, unless that was never captured. */
          capture?: Capture;
        }
      | ({ kind: 'dispute' } & Dispute)
    ));

/** The gateway did not do what it was asked, or did not say that it had. The message is safe to log. */
export class GatewayError extends Error {
  constructor(
    message: string,
    /** An outage, a time-out or a rate limit, as against a refusal. */
    readonly mayPass: boolean,
  ) {
    super(message);
  }
}

/** A payment provider, in the steps that Razorpay's checkout takes. Never call it inside a transaction. */
export interface Gateway {
  name: string;
  /** Its name for people. */
  title: string;
  /** The public key that the browser opens the payment window with. */
  keyId: string;
  /** Returns the gateway's id for the order. Asking again gives the same one. */
  createOrder(order: { orderId: string; receipt: string; amount: number }): Promise<string>;
  /** The money behind what the browser brought back, or null if the gateway did not sign it. */
  confirmPayment(proof: PaymentProof): Promise<Capture | null>;
  /** The money taken on an order. What a bank has only authorised is captured first. */
  captures(gatewayOrderId: string): Promise<Capture[]>;
  /** One key refunds once. `failed` is certain that no money went; in any doubt it throws, to be asked again. */
  refund(refund: { paymentId: string; amount: number; idempotencyKey: string }): Promise<RefundOutcome>;
  /** The refund that was made under this key, if there is one. It makes none. */
  findRefund(paymentId: string, idempotencyKey: string): Promise<RefundOutcome | undefined>;
  refundOutcome(gatewayRefundId: string): Promise<RefundOutcome>;
  /** Fails unless the gateway answers, and accepts the market's keys. It changes nothing there. */
  check?(): Promise<void>;
  dispute?(id: string): Promise<Dispute>;
  webhooks?: {
    isSigned(body: Buffer, signature: string): boolean;
    /** Nothing, for an event that the market has no use for. */
    eventIn(body: Buffer): Promise<GatewayEvent | undefined>;
  };
}
