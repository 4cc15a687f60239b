import { IconButton } from '@mui/material';
import { MessagesSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import { INBOXES } from '../../../contract/conversations';
import { Counted } from '../../components/Counted';
import { useAuth } from '../../features/auth/useAuth';
import { useUnread } from '../../features/conversations/useUnread';
import { t } from '../../lib/i18n/t';

/** Leads an artisan to their shop's inbox, unless only their own questions have news. */
export function MessagesButton(): ReactElement | null {
  const { user } = useAuth();
  const { shopper, artisan } = useUnread();
  if (!user) return null;
  const count = shopper + artisan;
  return (
    <IconButton
      href={INBOXES[user.role === 'artisan' && (artisan > 0 || shopper === 0) ? 'artisan' : 'shopper']}
      color="inherit"
      aria-label={count > 0 ? `${t.nav.messages}, ${t.nav.unread(count)}` : t.nav.messages}
      sx={{ display: { xs: 'none', sm: 'inline-flex' } }}
    >
      <Counted count={count}>
        <MessagesSquare size={22} />
      </Counted>
    </IconButton>
  );
}
