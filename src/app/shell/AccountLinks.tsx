import { Box, Divider, Link, Menu, MenuItem, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import type { User } from '../../../contract/wire/account';
import { UnreadCount } from '../../components/UnreadCount';
import { accountLinks } from '../../features/auth/accountLinks';
import { useAuth } from '../../features/auth/useAuth';
import { useUnread } from '../../features/conversations/useUnread';
import { t } from '../../lib/i18n/t';

interface AccountLinksProps {
  user: User;
  anchor: HTMLElement | null;
  onClose(): void;
}

export default function AccountLinks({ user, anchor, onClose }: AccountLinksProps): ReactElement {
  const { signOut } = useAuth();
  const unread = useUnread();
  return (
    <Menu
      anchorEl={anchor}
      open={anchor !== null}
      onClose={onClose}
      onClick={onClose}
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
      <MenuItem onClick={() => void signOut()}>{t.session.signOut}</MenuItem>
    </Menu>
  );
}
