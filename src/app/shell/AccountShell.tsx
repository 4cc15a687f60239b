import { Container } from '@mui/material';
import { Suspense, type ReactElement } from 'react';
import { Outlet } from 'react-router-dom';
import { SideNav } from '../../components/SideNav';
import { Spinner } from '../../components/Spinner';
import { accountLinks } from '../../features/auth/accountLinks';
import { useAuth } from '../../features/auth/useAuth';
import { useUnread } from '../../features/conversations/useUnread';
import { t } from '../../lib/i18n/t';

export function AccountShell(): ReactElement {
  const role = useAuth().user?.role ?? 'user';
  const unread = useUnread();
  return (
    <Container
      maxWidth="lg"
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: '220px minmax(0, 1fr)' },
        columnGap: 6,
        alignItems: 'start',
        '& > .MuiContainer-root': { px: 0, pt: { xs: 2, md: 5 } },
      }}
    >
      <SideNav
        label={t.nav.yourAccount}
        links={accountLinks(role, unread)}
        sx={{ mt: { xs: 1, md: 4.5 }, mx: { xs: -2, md: 0 }, px: { xs: 2, md: 0.5 } }}
      />
      <Suspense fallback={<Spinner />}>
        <Outlet />
      </Suspense>
    </Container>
  );
}
