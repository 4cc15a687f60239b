import { rupees } from '../../../contract/money';
import type { RefundMade } from '../../../contract/wire/orders';
import type { SubjectKind } from './subjects';

/** A request's parameters, query and body together, after validation. */
export type Sent = Record<string, unknown>;

export interface Wording {
  /** What the request's `orderId` or `id` names. `named` is the kind in its `of`. */
  of?: SubjectKind | 'named';
  /** It picks from the request what may be kept: nothing else of a request reaches the log but its `reason`. */
  deed(it: string, sent: Sent, answer: unknown): string;
}

const did = (deed: string): Wording => ({ deed: () => deed });
const didTo = (of: Wording['of'], verb: string): Wording => ({ of, deed: (it) => `${verb} ${it}` });

const BULK: Record<string, string> = {
  ...{ active: 'published', draft: 'unpublished', archived: 'archived' },
  ...{ reprice: 'repriced', cut: 'cut the prices of', endCut: 'ended the price cut on', delete: 'deleted' },
};

const REMEDIES: Record<string, string> = {
  retry: 'retried',
  upi: 'asked for a UPI id for',
  paid: 'recorded the UPI transfer for',
};

const settingsIn = ({
  autoApprove,
  commissionPercent,
  orderExpiryMinutes,
  cashCeiling,
  deliveredAfterDays,
  operator,
  registration,
}: Sent): string =>
  [
    autoApprove !== undefined && `automatic approval ${autoApprove ? 'on' : 'off'}`,
    commissionPercent !== undefined && `commission ${commissionPercent}%`,
    orderExpiryMinutes !== undefined && `unpaid orders held for ${orderExpiryMinutes} min`,
    cashCeiling !== undefined && `cash up to ${rupees(Number(cashCeiling))}`,
    deliveredAfterDays !== undefined && `parcels delivered after ${deliveredAfterDays} days`,
    operator && 'the operator and the grievance officer',
    registration && 'the market’s GST registration',
  ]
    .filter(Boolean)
    .join(', ');

const asPost = ({ isPublished }: Sent): string => (isPublished ? 'published' : 'saved a draft of');

const off = ({ percent, amount }: Sent): string => `${percent ? `${percent}%` : rupees(Number(amount))} off`;

const termsIn = ({ terms }: Sent): string => `“${(terms as string[]).join(', ')}”`;

const couponsAt = (url: string): Record<string, Wording> => ({
  [`POST ${url}`]: { deed: (_it, sent) => `made the coupon ${sent.code}, for ${off(sent)}` },
  [`PUT ${url}/:id`]: { of: 'coupon', deed: (it, sent) => `set ${it} to ${off(sent)}` },
  [`POST ${url}/:id/end`]: didTo('coupon', 'ended'),
});

export const WORDINGS: Record<string, Wording> = {
  'POST /admin/artisans/:id/approve': didTo('shop', 'approved the application of'),
  'POST /admin/artisans/:id/decline': didTo('shop', 'declined the application of'),
  'POST /admin/artisans/:id/bank': didTo('shop', 'looked at the bank account of'),
  'POST /admin/months/:month/tax/:sheet': {
    deed: (_it, { sheet, month }) => `downloaded the tax report “${sheet}” for ${month}`,
  },
  'POST /admin/invitations': did('made an invitation link'),
  'DELETE /admin/invitations/:id': did('withdrew an invitation'),
  'POST /admin/users/:id/suspend': didTo('person', 'suspended'),
  'POST /admin/users/:id/restore': didTo('person', 'restored'),
  'PUT /admin/users/:id/role': {
    of: 'person',
    deed: (it, { role }) =>
      `${role === 'support' ? 'gave the support role to' : 'took the support role from'} ${it}`,
  },
  'POST /admin/reports/:of/:id/hide': didTo('named', 'hid'),
  'POST /admin/reports/:of/:id/restore': didTo('named', 'restored'),
  'POST /admin/reports/:of/:id/dismiss': didTo('named', 'dismissed the reports against'),
  'POST /admin/credentials/:id/check': didTo('credential', 'checked'),
  'POST /admin/credentials/:id/reject': didTo('credential', 'rejected'),
  'POST /seller/credentials': did('added a certificate'),
  'PUT /seller/credentials/:id': didTo('credential', 'edited'),
  'DELETE /seller/credentials/:id': didTo('credential', 'removed'),
  'PUT /seller/lines/:id/record': didTo('record', 'edited'),
  'PUT /products/:id/making': didTo('product', 'edited the making of'),
  'PUT /pieces/:serial/returned': {
    deed: (_it, { returned }) => `${returned ? 'marked' : 'unmarked'} a piece as the one that came back`,
  },
  'POST /admin/conversations/:id/dismiss': didTo('conversation', 'dismissed the reports against'),
  'POST /admin/conversations/:id/close': didTo('conversation', 'closed'),
  'POST /admin/conversations/:id/reopen': didTo('conversation', 'reopened'),
  'POST /admin/categories': { deed: (_it, { name, hsn }) => `added the category ${name}, with HSN ${hsn}` },
  'PUT /admin/categories/:id': {
    of: 'category',
    deed: (it, { name, hsn }) => `saved ${it} as ${name}, with HSN ${hsn}`,
  },
  'DELETE /admin/categories/:id': didTo('category', 'deleted'),
  'POST /admin/tax-rates': {
    deed: (_it, { hsnPrefix, validFrom, rate, threshold, rateAbove }) =>
      `set GST on HSN ${hsnPrefix} to ${rate}% from ${validFrom}` +
      (threshold ? `, and ${rateAbove}% above ${rupees(Number(threshold))}` : ''),
  },
  'DELETE /admin/tax-rates/:id': {
    deed: (_it, { id }) => `deleted the GST rate on HSN ${String(id).replace('_', ' from ')}`,
  },
  'POST /admin/search/synonyms': { deed: (_it, sent) => `added the synonyms ${termsIn(sent)}` },
  'PUT /admin/search/synonyms/:id': {
    of: 'synonyms',
    deed: (it, sent) => `changed ${it} to ${termsIn(sent)}`,
  },
  'DELETE /admin/search/synonyms/:id': didTo('synonyms', 'deleted'),
  // The log is for ever, and what a shopper typed is not.
  'DELETE /admin/search/misses/:id': did('dismissed a search that had found nothing'),
  ...couponsAt('/admin/coupons'),
  ...couponsAt('/seller/coupons'),
  'PUT /seller/workbench': did('changed the working days'),
  'PUT /seller/queue/:id': {
    of: 'parcel',
    deed: (it, { daysLeft }) => `set the working days left for ${it} to ${daysLeft}`,
  },
  'POST /admin/posts': { deed: (_it, sent) => `${asPost(sent)} the post “${sent.title}”` },
  'PUT /admin/posts/:id': { of: 'post', deed: (it, sent) => `${asPost(sent)} ${it}` },
  'DELETE /admin/posts/:id': didTo('post', 'deleted'),
  'POST /admin/outbox/:id/retry': { of: 'letter', deed: (it) => `sent ${it} again` },
  'POST /admin/jobs/:id/retry': did('ran a failed job again'),
  'PUT /admin/settings': { deed: (_it, sent) => `saved the market’s settings: ${settingsIn(sent)}` },

  'PUT /claims/:id/status': {
    of: 'claim',
    deed: (it, { status }) => `marked ${it} as ${String(status).replace('_', ' ')}`,
  },
  'POST /admin/refunds/:id/remedy': { of: 'refund', deed: (it, { way }) => `${REMEDIES[String(way)]} ${it}` },
  'POST /admin/ledger': {
    deed: (_it, { kind, amount }) =>
      `entered ${rupees(Number(amount))} in the ledger, as ${String(kind).replace('_', ' ')}`,
  },
  'POST /admin/batches': did('made a batch of payouts'),
  'POST /admin/batches/:id/file': did('downloaded a bank-transfer file'),
  'POST /admin/payouts/:id/paid': { of: 'payout', deed: (it) => `recorded ${it} as paid` },
  'POST /admin/payouts/:id/returned': { of: 'payout', deed: (it) => `recorded ${it} as not paid` },

  'PATCH /orders/:id/cancel': {
    of: 'order',
    deed: (it, { lines }) => `cancelled ${lines ? 'pieces of ' : ''}${it}`,
  },
  'PUT /orders/:id/status': {
    of: 'order',
    deed: (it, { status, parcelId }) =>
      `marked ${parcelId ? 'a parcel of ' : ''}${it} as ${String(status).replaceAll('_', ' ')}`,
  },
  'POST /payments/refund': {
    of: 'order',
    deed: (it, _sent, answer) =>
      `refunded ${rupees((JSON.parse(String(answer)) as RefundMade).refund.amount)} of ${it}`,
  },
  'POST /products': { deed: (_it, { title }) => `added the piece “${title}”` },
  'PUT /products/:id': didTo('product', 'edited'),
  'DELETE /products/:id': didTo('product', 'deleted'),
  'POST /products/:id/duplicate': didTo('product', 'duplicated'),
  'POST /products/bulk': {
    deed: (_it, { action, ids }) => `${BULK[String(action)]} ${(ids as unknown[]).length} of the pieces`,
  },
  'POST /products/import': { deed: (_it, { dryRun }) => `${dryRun ? 'previewed' : 'imported'} a catalogue` },
  'POST /products/import/pictures/retry': did('fetched an import’s failed pictures again'),
  'DELETE /products/import/pictures': did('cleared an import’s failed pictures'),
  'POST /images/upload': did('uploaded a picture'),
  'POST /reviews/:id/respond': didTo('review', 'responded to'),
  'POST /reports': didTo('named', 'reported'),
  'PUT /artisans/profile': did('changed the shop’s profile'),
  'PUT /seller/business': did('changed the address and tax details'),
  'POST /notifications/read': did('read the notifications'),
  'POST /tickets/:id/messages': didTo('ticket', 'answered'),
  'PATCH /tickets/:id/close': didTo('ticket', 'closed'),
  'PUT /demo/clock': {
    deed: (_it, { aheadSeconds }) =>
      aheadSeconds ? `put the demo’s clock ${aheadSeconds} seconds ahead` : 'put the demo’s clock right',
  },
  'POST /auth/change-password': did('changed their own password'),
  'PATCH /firebase-auth/profile': did('changed their own profile'),
  'DELETE /firebase-auth/account': did('erased their own account'),
};

const OWN_AFFAIRS = [
  /^\w+ \/(cart|wishlist|addresses|notifications|conversations)\b/,
  /^POST \/(orders|orders\/quote|payments\/(create-order|verify|mock\/pay)|tickets|snapshots|reviews|claims)$/,
  /^PUT \/refunds\/:id\/upi$/,
  /^(PATCH|DELETE) \/reviews\/:id$/,
  /^POST \/(auth\/(?!change-password)|firebase-auth\/sync)/,
  /\/:id\/(view|like)$/,
  /^POST \/invitations\/read$/,
];

/** Staff shop and sign in like anyone else, and the log is no place for that. */
export const isOwnAffair = (route: string): boolean => OWN_AFFAIRS.some((affair) => affair.test(route));
