import { Badge, Box, Button, Divider, IconButton, Link, Menu, MenuItem, Typography } from '@mui/material';
import { UserRound } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Portrait } from '../../components/Portrait';
import { UnreadCount } from '../../components/UnreadCount';
import { accountLinks } from '../../features/auth/accountLinks';
import { useAuth } from '../../features/auth/useAuth';
import { useUnread } from '../../features/conversations/useUnread';
import { t } from '../../lib/i18n/t';

export function AccountMenu(): ReactElement {
  const { status, user, sendToSignIn, signOut } = useAuth();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const unread = useUnread();

  if (!user) {
    return (
      <Button
        color="inherit"
        onClick={() => sendToSignIn()}
        sx={{ px: 1.5, whiteSpace: 'nowrap', visibility: status === 'loading' ? 'hidden' : undefined }}
      >
        {t.auth.signIn}
      </Button>
    );
  }
  return (
    <>
      <IconButton
        color="inherit"
        aria-label={t.nav.account(user.name)}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {/* A phone's header has no room for the messages' own button. */}
        <Badge
          color="secondary"
          badgeContent={unread.shopper + unread.artisan || undefined}
          sx={{ '& .MuiBadge-badge': { display: { sm: 'none' } } }}
        >
          {user.avatar ? <Portrait user={user} size={28} /> : <UserRound size={22} />}
        </Badge>
      </IconButton>
      <Menu
        anchorEl={anchor}
        open={anchor !== null}
        onClose={() => setAnchor(null)}
        onClick={() => setAnchor(null)}
        anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
        transformOrigin={{ vertical: 'top', horizontal: 'right' }}
      >
        <Box role="presentation" sx={{ px: 2, py: 1, width: 240 }}>
          <Typography variant="subtitle2" noWrap>
            {user.name}
          </Typography>
          <Typography variant="caption" color="textSecondary" noWrap>
            {user.email}
          </Typography>
        </Box>
        {accountLinks(user.role, unread).map(({ href, label, unread }) => (
          <MenuItem key={href} component={Link} href={href} color="textPrimary" underline="none">
            {label}
            <UnreadCount count={unread} />
          </MenuItem>
        ))}
        <Divider />
        <MenuItem onClick={() => void signOut()}>{t.auth.signOut}</MenuItem>
      </Menu>
    </>
  );
}
