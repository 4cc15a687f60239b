import type { Side } from './conversations';

export const STAGES = ['deposit', 'balance'] as const;
export type Stage = (typeof STAGES)[number];

/** Where a commission's order stands. Each follows from the parcel's status, and from what was shown and paid. */
export const ORDER_STEPS = [
  'deposit_due',
  'waiting',
  'making',
  'shown',
  'balance_due',
  'to_ship',
  'shipped',
  'delivered',
  'undone',
] as const;
export type OrderStep = (typeof ORDER_STEPS)[number];

export const STEPS = ['quoted', 'expired', 'withdrawn', 'declined', ...ORDER_STEPS] as const;
export type Step = (typeof STEPS)[number];

/** Who may do what, and when. Paying, shipping and cancelling are moves of the order. */
export const commissionActs = {
  withdraw: { by: 'artisan', at: ['quoted'] },
  decline: { by: 'shopper', at: ['quoted'] },
  accept: { by: 'shopper', at: ['quoted'] },
  report: { by: 'artisan', at: ['waiting', 'making'] },
  approve: { by: 'shopper', at: ['shown'] },
  askForChange: { by: 'shopper', at: ['shown'] },
} as const satisfies Record<string, { by: Side; at: readonly Step[] }>;
export type Act = keyof typeof commissionActs;

export function mayAct(act: Act, side: Side, step: Step): boolean {
  const { by, at }: { by: Side; at: readonly Step[] } = commissionActs[act];
  return by === side && at.includes(step);
}

export const COMMISSION_DAYS = {
  /** For which a quote can be accepted. */
  quote: 7,
  /** That the artisan has, at least, for a change. */
  change: 7,
  /** From the photos of the finished piece to a reminder, and from that to the end of an unpaid commission. */
  reminder: 7,
  lapse: 7,
} as const;

export const USUAL_TERMS = { shipping: 0, depositPercent: 30, changes: 2 };

export const QUOTE_LIMITS = {
  leastPrice: 100_00,
  depositPercent: { least: 10, most: 90 },
  workDays: 365,
  changes: 5,
  description: 3000,
  open: 5,
} as const;

/** The deposit is a whole number of rupees. Shipping is paid with the balance. */
export function stagesOf(quote: {
  price: number;
  depositPercent: number;
  shipping: number;
}): Record<Stage, number> {
  const deposit = Math.round((quote.price * quote.depositPercent) / 100_00) * 100;
  return { deposit, balance: quote.price - deposit + quote.shipping };
}
