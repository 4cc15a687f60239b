/** The client's addresses. The server answers any other with 404. `src/app/routes` is tested against these lists. */

/** Search engines are invited to these. */
export const LISTED_PAGES = [
  '/',
  '/shop',
  '/categories',
  '/artisans',
  '/blog',
  '/start-selling',
  '/help',
  '/about',
  '/sustainability',
  '/contact',
  '/terms',
  '/privacy',
] as const;
export type ListedPage = (typeof LISTED_PAGES)[number];

/** Each shows one thing, and is listed while that thing is on show. */
export const SUBJECT_PAGES = ['/product/:id', '/artisan/:id', '/blog/:id'] as const;
export type SubjectPage = (typeof SUBJECT_PAGES)[number];

export const UNLISTED_PAGES = [
  ...['/shop-mock', '/api-test', '/invitation', '/verify-email', '/forgot-password', '/reset-password'],
  ...['/piece', '/piece/:id', '/artisan/orders/cards', '/artisan/certificates', '/admin/certificates'],
  ...['/sign-in', '/sign-up', '/sign-in-artisan', '/sign-up-artisan'],
  ...['/dashboard', '/profile', '/orders', '/addresses', '/wishlist'],
  ...['/account', '/account/orders', '/account/reviews', '/account/security'],
  ...['/account/tickets', '/account/tickets/:id'],
  ...['/messages', '/messages/:id', '/artisan/messages', '/artisan/messages/:id', '/commissions/:id'],
  ...['/admin/conversations', '/admin/conversations/:id'],
  ...['/checkout', '/payment', '/mock-payment', '/payment-success', '/order-success'],
  ...['/seller-onboarding', '/seller-success', '/seller-dashboard', '/artisan-dashboard'],
  ...['/artisan/products', '/artisan/products/import', '/artisan/products/new', '/artisan/products/:id'],
  ...['/artisan/orders', '/artisan/orders/slips', '/artisan/offers', '/artisan/earnings'],
  ...['/artisan/reviews', '/artisan/profile', '/artisan/workbench'],
  ...['/admin', '/admin/orders', '/admin/orders/:id', '/admin/returns', '/admin/payouts', '/admin/ledger'],
  ...['/admin/tickets', '/admin/tickets/:id', '/admin/applications', '/admin/artisans'],
  ...['/admin/users', '/admin/users/:id', '/admin/reports', '/admin/coupons', '/admin/categories'],
  ...['/admin/tickets/:id/snapshot', '/admin/errors'],
  ...['/admin/journal', '/admin/journal/new', '/admin/journal/:id'],
  ...['/admin/search', '/admin/outbox', '/admin/jobs', '/admin/audit', '/admin/settings'],
];

/** The server draws these itself. Each has the name of its chunk. */
export const FRONT_PAGES: Partial<Record<string, string>> = {
  '/': 'home',
  '/shop': 'shop',
  '/product/:id': 'product',
  '/artisan/:id': 'artisan',
};

/** Marks the tags in the head that are true of the first address only. */
export const HEAD_MARK = 'data-first-page';
