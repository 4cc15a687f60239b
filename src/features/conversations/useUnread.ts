import type { Unread } from '../../../contract/wire/conversations';
import { useCountUnreadQuery } from '../../api/conversations';
import { useAuth } from '../auth/useAuth';

const NONE: Unread = { shopper: 0, artisan: 0 };

/** However many badges show it, the server is asked once. */
export function useUnread(): Unread {
  const { user } = useAuth();
  const { currentData } = useCountUnreadQuery(undefined, {
    skip: !user,
    pollingInterval: 15_000,
    skipPollingIfUnfocused: true,
    refetchOnFocus: true,
  });
  return currentData ?? NONE;
}
