export const SIDES = ['shopper', 'artisan'] as const;
export type Side = (typeof SIDES)[number];

export const otherSide = (side: Side): Side => (side === 'shopper' ? 'artisan' : 'shopper');

/** An artisan who asks another shop a question is its shopper, and so has both inboxes. */
export const INBOXES: Record<Side, string> = { shopper: '/messages', artisan: '/artisan/messages' };

export const threadPath = (side: Side, conversationId: string): string =>
  `${INBOXES[side]}/${conversationId}`;

export const CONVERSATION_GROUNDS = ['abuse', 'spam', 'fraud', 'outside_payment', 'other'] as const;
export type ConversationGround = (typeof CONVERSATION_GROUNDS)[number];
