/** From least to most advanced. */
export const STATUSES = [
  'pending_payment',
  'confirmed',
  'in_making',
  'shipped',
  'return_requested',
  'delivered',
  'returned',
  'returned_to_sender',
  'lost',
  'cancelled',
] as const;
export type Status = (typeof STATUSES)[number];

export const ACTORS = ['buyer', 'artisan', 'admin', 'system'] as const;
export type Actor = (typeof ACTORS)[number];

type MoveTable = Partial<Record<Status, Partial<Record<Status, readonly Actor[]>>>>;

/** Who may move a parcel from one status to the next. The server enforces it; pages draw their buttons from it. */
export const parcelMoves: MoveTable = {
  pending_payment: {
    confirmed: ['system'],
    cancelled: ['buyer', 'admin', 'system'],
  },
  confirmed: {
    in_making: ['artisan'],
    shipped: ['artisan'],
    cancelled: ['buyer', 'artisan', 'admin'],
  },
  in_making: {
    shipped: ['artisan'],
    // The system ends a commission whose balance is never paid.
    cancelled: ['buyer', 'artisan', 'admin', 'system'],
  },
  shipped: {
    delivered: ['artisan', 'buyer', 'admin', 'system'],
    returned_to_sender: ['artisan', 'admin'],
    lost: ['artisan', 'admin', 'system'],
  },
  // These follow a claim's own moves.
  delivered: { return_requested: ['system'], lost: ['system'] },
  return_requested: { delivered: ['system'], returned: ['system'] },
};

/** Somebody is still waiting for something. */
export const UNDER_WAY: readonly Status[] = [
  'pending_payment',
  'confirmed',
  'in_making',
  'shipped',
  'return_requested',
];

/** The buyer does not get the goods, so the sale is undone and what they paid goes back. */
export const UNDONE: readonly Status[] = ['cancelled', 'returned_to_sender', 'lost'];

/** The goods are in the workshop again. */
export const RESTOCKED: readonly Status[] = ['cancelled', 'returned_to_sender'];

export const mayMove = (from: Status, to: Status, actor: Actor): boolean =>
  parcelMoves[from]?.[to]?.includes(actor) ?? false;

/** An order stands where its least advanced parcel does, and is cancelled only when they all are. */
export const orderStatus = (parcels: readonly { status: Status }[]): Status =>
  STATUSES.find((status) => parcels.some((parcel) => parcel.status === status)) ?? 'cancelled';
