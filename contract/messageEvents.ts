export const MESSAGE_EVENT_KINDS = [
  'quoted',
  'withdrawn',
  'declined',
  'accepted',
  'paid',
  'progress',
  'ready',
  'changeAsked',
  'approved',
  'balancePaid',
  'shipped',
  'cancelled',
  'reminded',
] as const;

/** A step of a commission, as its conversation tells of it. */
export interface MessageEvent {
  kind: (typeof MESSAGE_EVENT_KINDS)[number];
  commissionId: string;
}
