import {
  Hammer,
  Heart,
  Inbox,
  LayoutGrid,
  MapPin,
  MessageCircle,
  MessagesSquare,
  Package,
  ShieldCheck,
  Star,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import { INBOXES } from '../../../contract/conversations';
import { STAFF, type Role } from '../../../contract/roles';
import type { Unread } from '../../../contract/wire/conversations';
import { t } from '../../lib/i18n/t';
import { HOME_OF } from './doors';

export interface AccountLink {
  href: string;
  label: string;
  icon: LucideIcon;
  unread?: number;
}

export const accountLinks = (role: Role, unread?: Unread): AccountLink[] => [
  ...(role === 'artisan'
    ? [{ href: HOME_OF[role], label: t.nav.studio, icon: Hammer, unread: unread?.artisan }]
    : []),
  ...(STAFF.includes(role) ? [{ href: HOME_OF[role], label: t.nav.admin, icon: Inbox }] : []),
  { href: '/account', label: t.nav.overview, icon: LayoutGrid },
  { href: '/orders', label: t.nav.orders, icon: Package },
  { href: INBOXES.shopper, label: t.nav.messages, icon: MessagesSquare, unread: unread?.shopper },
  { href: '/wishlist', label: t.nav.wishlist, icon: Heart },
  { href: '/account/reviews', label: t.nav.reviews, icon: Star },
  { href: '/account/tickets', label: t.nav.tickets, icon: MessageCircle },
  { href: '/profile', label: t.nav.profile, icon: UserRound },
  { href: '/addresses', label: t.nav.addresses, icon: MapPin },
  { href: '/account/security', label: t.nav.security, icon: ShieldCheck },
];
