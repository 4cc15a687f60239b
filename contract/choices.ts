export const PAYMENT_METHODS = ['online', 'cod'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export const PRODUCT_STATUSES = ['draft', 'active', 'archived'] as const;
export type ProductStatus = (typeof PRODUCT_STATUSES)[number];

export const SORTS = ['relevance', 'newest', 'price_asc', 'price_desc', 'rating'] as const;
export type Sort = (typeof SORTS)[number];

export const ARTISAN_SORTS = ['oldest', 'newest', 'rating', 'name'] as const;
export type ArtisanSort = (typeof ARTISAN_SORTS)[number];

export const REVIEW_SORTS = ['newest', 'highest', 'lowest', 'photos'] as const;
export type ReviewSort = (typeof REVIEW_SORTS)[number];

export const TICKET_TOPICS = [
  'order',
  'return',
  'payment',
  'account',
  'selling',
  'problem',
  'grievance',
  'other',
] as const;
export const TICKET_STATUSES = ['open', 'answered', 'closed'] as const;

/** `draft` has not applied yet, and `pending` waits for an admin. `closed` belongs to an erased account. */
export const SHOP_STATUSES = ['draft', 'pending', 'approved', 'declined', 'suspended', 'closed'] as const;
export type ShopStatus = (typeof SHOP_STATUSES)[number];

export const OWN_SORTS = ['createdAt', 'title', 'price', 'stock'] as const;
export type OwnSort = (typeof OWN_SORTS)[number];

export const BULK_ACTIONS = [...PRODUCT_STATUSES, 'reprice', 'cut', 'endCut', 'delete'] as const;

/** The parcels that wait for their artisan. */
export const WORK = ['toMake', 'toShip', 'late', 'returns'] as const;

export const DOCUMENT_KINDS = ['invoice', 'receipt', 'credit_note', 'commission'] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];
