export const TAGS = [
  'Address',
  'Artisan',
  'Cart',
  'Category',
  'Commission',
  'Conversation',
  'Coupon',
  'Credential',
  'Document',
  'Health',
  'Ledger',
  'Mail',
  'Message',
  'Notification',
  'Order',
  'PaymentMethod',
  'Piece',
  'Post',
  'Product',
  'Review',
  'Seller',
  'Ticket',
  'User',
  'Wishlist',
  'Workbench',
  ...(['Audit', 'Invitation', 'Job', 'MarketTerms', 'Person', 'Queue', 'Report', 'TaxRate'] as const),
  ...(['MissedSearch', 'Synonym'] as const),
] as const;
type TagType = (typeof TAGS)[number];

interface Tag {
  type: TagType;
  id: string;
}

export const tag = (type: TagType, id: string): Tag => ({ type, id });

export const listTag = (type: TagType): Tag => tag(type, 'LIST');

/** One for the list, and one for each thing on it. */
export const listTags = (type: TagType, page?: { items: { id: string }[] }): Tag[] => [
  listTag(type),
  ...(page?.items ?? []).map(({ id }) => tag(type, id)),
];
