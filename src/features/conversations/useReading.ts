import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Conversation } from '../../../contract/wire/conversations';
import { useMarkConversationReadMutation } from '../../api/conversations';

function onVisibility(react: () => void): () => void {
  document.addEventListener('visibilitychange', react);
  return () => document.removeEventListener('visibilitychange', react);
}

/** Returns the way to say which message is the newest on the page. It counts as read once the tab is in sight. */
export function useReading({ id, unread }: Conversation): (messageId: string) => void {
  const [upTo, setUpTo] = useState<string>();
  const [markRead] = useMarkConversationReadMutation();
  const isInSight = useSyncExternalStore(onVisibility, () => !document.hidden);
  const hasUnread = unread > 0;
  useEffect(() => {
    if (upTo && hasUnread && isInSight) void markRead({ id, upTo });
  }, [id, upTo, hasUnread, isInSight, markRead]);
  return setUpTo;
}
