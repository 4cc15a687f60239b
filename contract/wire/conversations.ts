import { Type, type Static } from '@sinclair/typebox';
import { CONVERSATION_GROUNDS, SIDES } from '../conversations';
import { MESSAGE_EVENT_KINDS } from '../messageEvents';
import { Count, Moment, Nullable, OneOf, Text } from './shapes';

/** A piece or an order, as it was when the message was written. An order's `name` is its number. */
export const MessageSubject = Type.Object({
  kind: OneOf(['piece', 'order']),
  id: Text,
  name: Text,
  image: Nullable(Text),
});
export type MessageSubject = Static<typeof MessageSubject>;

export const Message = Type.Object({
  id: Text,
  by: OneOf(SIDES),
  text: Text,
  /** Signed links, as `file?until=…&signature=…`. */
  photos: Type.Array(Text),
  about: Nullable(MessageSubject),
  event: Nullable(Type.Object({ kind: OneOf(MESSAGE_EVENT_KINDS), commissionId: Text })),
  at: Moment,
});
export type Message = Static<typeof Message>;

const Party = Type.Object({ id: Text, name: Text, portrait: Nullable(Text) });

export const Parties = Type.Object({ id: Text, shopper: Party, artisan: Party });
export type Parties = Static<typeof Parties>;

export const InboxEntry = Type.Object({
  ...Parties.properties,
  /** The reader's. */
  side: OneOf(SIDES),
  unread: Count,
  last: Nullable(Message),
});
export type InboxEntry = Static<typeof InboxEntry>;

export const Conversation = Type.Object({
  ...InboxEntry.properties,
  messageCount: Count,
  /** What stands against writing: an erased account, an admin, the reader's block or the other's. */
  barrier: Nullable(OneOf(['erased', 'closed', 'blocking', 'blocked'])),
  /** True in spite of a block or a closure, while an order between the two is under way. */
  mayWrite: Type.Boolean(),
  isBlocking: Type.Boolean(),
  hasReported: Type.Boolean(),
});
export type Conversation = Static<typeof Conversation>;

/** Messages, in each of the reader's inboxes. */
export const Unread = Type.Object({ shopper: Count, artisan: Count });
export type Unread = Static<typeof Unread>;

export const ConversationReport = Type.Object({
  id: Text,
  by: OneOf(SIDES),
  ground: OneOf(CONVERSATION_GROUNDS),
  note: Text,
  at: Moment,
});

export const ReportedConversation = Type.Object({
  ...Parties.properties,
  messageCount: Count,
  closedReason: Nullable(Text),
  reports: Type.Array(ConversationReport),
});
export type ReportedConversation = Static<typeof ReportedConversation>;

export const ExportedConversation = Type.Object({
  ...Parties.properties,
  isBlocking: Type.Boolean(),
  messages: Type.Array(Message),
  /** The person's own. */
  reports: Type.Array(ConversationReport),
});
export type ExportedConversation = Static<typeof ExportedConversation>;
