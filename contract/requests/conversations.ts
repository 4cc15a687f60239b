import { CONVERSATION_GROUNDS, SIDES } from '../conversations';
import { LIMITS } from '../limits';
import { choice, fields, flag, id, ifText, list, paging, requiredText, text, type Input } from './fields';
import { says } from './messages';

/** Private uploads, each by its name. The signature that showed it to its sender may still be on it. */
export const messagePhotos = list(
  'Photos',
  LIMITS.messagePhotos,
  id('Photo').transform(ifText((link) => link.replace(/\?.*/s, ''))),
).default([]);

export const replyRequest = fields({
  text: text('Message', LIMITS.message).default(''),
  photos: messagePhotos,
});
export type ReplyRequest = Input<typeof replyRequest>;

/** A shopper names the shop. An artisan names only an order, and so writes to its buyer. */
export const questionRequest = replyRequest.shape({
  artisanId: text('Artisan', 100),
  productId: text('Piece', 100),
  orderId: text('Order', 100),
});
export type QuestionRequest = Input<typeof questionRequest>;

export const inboxQuery = fields({
  ...paging,
  as: choice('Role', SIDES).default('shopper'),
  unread: flag('Unread'),
});
export type InboxQuery = Input<typeof inboxQuery>;

/** The last message that the reader has seen. */
export const readRequest = fields({ upTo: requiredText('Message', 100) });

export const conversationReportRequest = fields({
  ground: choice('Ground', CONVERSATION_GROUNDS)
    .transform((sent: unknown) => sent || undefined)
    .required(says.ground),
  note: text('Note', 1000).default(''),
});
export type ConversationReportRequest = Input<typeof conversationReportRequest>;

/** Those with open reports, or with `closed` those that an admin has closed. */
export const reportedQuery = fields({ ...paging, closed: flag('Closed') });
export type ReportedQuery = Input<typeof reportedQuery>;
