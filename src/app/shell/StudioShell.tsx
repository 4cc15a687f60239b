import { Alert, Button } from '@mui/material';
import {
  BadgeCheck,
  CalendarDays,
  LayoutDashboard,
  ListChecks,
  MessagesSquare,
  Package,
  Shapes,
  ShoppingBag,
  Star,
  Store,
  TicketPercent,
  UserPen,
  Wallet,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { INBOXES } from '../../../contract/conversations';
import { useGetShopProfileQuery } from '../../api/seller';
import { useAuth } from '../../features/auth/useAuth';
import { useStudioVisit } from '../../features/auth/useStudioVisit';
import { useUnread } from '../../features/conversations/useUnread';
import { Bell } from '../../features/studio/Bell';
import { shopkeeping } from '../../lib/i18n/shopkeeping';
import { t } from '../../lib/i18n/t';
import { DeskShell } from './DeskShell';

const { nav, visit } = shopkeeping;

const WORK = [
  { href: '/artisan-dashboard', label: nav.today, icon: LayoutDashboard },
  { href: '/artisan/orders', label: nav.orders, icon: Package },
  { href: '/artisan/workbench', label: nav.workbench, icon: CalendarDays },
  { href: '/artisan/earnings', label: nav.earnings, icon: Wallet },
  { href: '/artisan/products', label: nav.products, icon: Shapes },
  { href: '/artisan/offers', label: nav.offers, icon: TicketPercent },
  { href: '/artisan/reviews', label: nav.reviews, icon: Star },
  { href: '/artisan/certificates', label: nav.certificates, icon: BadgeCheck },
  { href: '/artisan/profile', label: nav.profile, icon: UserPen, Wallet },
];

function VisitBanner({ shop }: { shop: string }): ReactElement {
  return (
    <Alert
      severity="warning"
      variant="filled"
      role="status"
      action={
        <Button size="small" color="inherit" variant="outlined" href="/admin">
          {visit.leave}
        </Button>
      }
      sx={{ borderRadius: 0, position: 'sticky', top: 0, zIndex: 'appBar', py: 0.25 }}
    >
      {visit.banner(shop)}
    </Alert>
  );
}

export default function StudioShell(): ReactElement {
  const { user } = useAuth();
  const { studioId, isVisiting } = useStudioVisit();
  const shop = useGetShopProfileQuery(undefined, { skip: !studioId }).currentData;
  const inbox = {
    href: INBOXES.artisan,
    label: t.nav.messages,
    icon: MessagesSquare,
    unread: useUnread().artisan,
  };
  // A member's messages are private, even from an admin who works in their studio.
  const work = isVisiting ? WORK : [...WORK.slice(0, 2), inbox, ...WORK.slice(2)];
  const links = [
    ...(studioId ? work : []),
    { href: '/seller-dashboard', label: studioId ? nav.standing : nav.application, icon: ListChecks },
    shop?.maySell
      ? { href: `/artisan/${shop.id}`, label: nav.shop, icon: Store }
      : { href: '/shop', label: nav.market, icon: ShoppingBag },
  ];
  return (
    <DeskShell
      label={nav.studio}
      heading={shop?.name ?? nav.studio}
      links={links}
      banner={isVisiting && <VisitBanner shop={shop?.name ?? visit.aMember} />}
      tools={user && !isVisiting && <Bell />}
    />
  );
}
