import {
  BadgeCheck,
  BookOpen,
  ClipboardCheck,
  Flag,
  Hammer,
  Landmark,
  LayoutGrid,
  Mail,
  MessageCircle,
  MessageSquareWarning,
  Newspaper,
  Package,
  RefreshCcw,
  ScrollText,
  Search,
  Settings,
  Tags,
  TicketPercent,
  TriangleAlert,
  Undo2,
  Users,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useIsAdmin } from '../../features/auth/useIsAdmin';
import { admin } from '../../lib/i18n/admin';
import { DeskShell } from './DeskShell';

const ICONS = {
  overview: LayoutGrid,
  orders: Package,
  returns: Undo2,
  tickets: MessageCircle,
  payouts: Landmark,
  ledger: BookOpen,
  applications: ClipboardCheck,
  certificates: BadgeCheck,
  artisans: Hammer,
  users: Users,
  reports: Flag,
  conversations: MessageSquareWarning,
  journal: Newspaper,
  coupons: TicketPercent,
  categories: Tags,
  search: Search,
  outbox: Mail,
  jobs: RefreshCcw,
  errors: TriangleAlert,
  audit: ScrollText,
  settings: Settings,
};

const GROUPS_OPEN_AT = ['payouts', 'applications', 'journal', 'outbox'];

const LINKS = (Object.keys(ICONS) as (keyof typeof ICONS)[]).map((name) => ({
  href: name === 'overview' ? '/admin' : `/admin/${name}`,
  label: admin.titles[name],
  icon: ICONS[name],
  opensGroup: GROUPS_OPEN_AT.includes(name),
}));

export default function AdminDesk(): ReactElement {
  return (
    <DeskShell
      label={admin.name}
      heading={admin.headings[useIsAdmin() ? 'admin' : 'support']}
      links={LINKS}
    />
  );
}
