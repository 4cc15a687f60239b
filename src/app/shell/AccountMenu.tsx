import { Button, IconButton } from '@mui/material';
import { UserRound } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import { Counted } from '../../components/Counted';
import { Portrait } from '../../components/Portrait';
import { useAuth } from '../../features/auth/useAuth';
import { useUnread } from '../../features/conversations/useUnread';
import { t } from '../../lib/i18n/t';
import { frontModule } from '../../lib/lazyModule';
import { useEver } from '../../lib/useEver';

const AccountLinks = frontModule(() => import('./AccountLinks'));

export function AccountMenu(): ReactElement {
  const { status, user, sendToSignIn } = useAuth();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const wasOpen = useEver(anchor !== null);
  const unread = useUnread();

  if (!user) {
    return (
      <Button
        color="inherit"
        onClick={() => sendToSignIn()}
        sx={{ px: 1.5, whiteSpace: 'nowrap', visibility: status === 'loading' ? 'hidden' : undefined }}
      >
        {t.session.signIn}
      </Button>
    );
  }
  return (
    <>
      <IconButton
        color="inherit"
        aria-label={t.nav.account(user.name)}
        aria-haspopup="menu"
        onPointerEnter={AccountLinks.warm}
        onFocus={AccountLinks.warm}
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {/* A phone's header has no room for the messages' own button. */}
        <Counted count={unread.shopper + unread.artisan} sx={{ display: { sm: 'none' } }}>
          {user.avatar ? <Portrait user={user} size={28} /> : <UserRound size={22} />}
        </Counted>
      </IconButton>
      <Suspense>
        {wasOpen && <AccountLinks user={user} anchor={anchor} onClose={() => setAnchor(null)} />}
      </Suspense>
    </>
  );
}
