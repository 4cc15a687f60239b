import { createElement } from 'react';
import type { RouteObject } from 'react-router-dom';
import { StaffGuard } from '../../features/auth/StaffGuard';
import { AdminShell } from '../shell/AdminShell';
import { page } from './page';

const forStaff: RouteObject[] = [
  { path: '/admin', element: page(() => import('../../pages/admin/OverviewPage')) },
  { path: '/admin/orders', element: page(() => import('../../pages/admin/OrderSearchPage')) },
  { path: '/admin/orders/:id', element: page(() => import('../../pages/admin/OrderFilePage')) },
  { path: '/admin/returns', element: page(() => import('../../pages/admin/ReturnsPage')) },
  { path: '/admin/payouts', element: page(() => import('../../pages/admin/PayoutsPage')) },
  { path: '/admin/ledger', element: page(() => import('../../pages/admin/LedgerPage')) },
  { path: '/admin/tickets', element: page(() => import('../../pages/admin/TicketDeskPage')) },
  { path: '/admin/tickets/:id', element: page(() => import('../../pages/TicketPage')) },
  { path: '/admin/tickets/:id/snapshot', element: page(() => import('../../pages/admin/SnapshotPage')) },
  { path: '/admin/applications', element: page(() => import('../../pages/admin/ApplicationsPage')) },
  { path: '/admin/certificates', element: page(() => import('../../pages/admin/CertificateDeskPage')) },
  { path: '/admin/artisans', element: page(() => import('../../pages/admin/MembersPage')) },
  { path: '/admin/users', element: page(() => import('../../pages/admin/PeoplePage')) },
  { path: '/admin/users/:id', element: page(() => import('../../pages/admin/PersonPage')) },
  { path: '/admin/reports', element: page(() => import('../../pages/admin/ReportsPage')) },
  {
    path: '/admin/conversations',
    element: page(() => import('../../pages/admin/ReportedConversationsPage')),
  },
  {
    path: '/admin/conversations/:id',
    element: page(() => import('../../pages/admin/ReportedConversationPage')),
  },
  { path: '/admin/journal', element: page(() => import('../../pages/admin/PostsPage')) },
  { path: '/admin/journal/new', element: page(() => import('../../pages/admin/PostEditorPage')) },
  { path: '/admin/journal/:id', element: page(() => import('../../pages/admin/PostEditorPage')) },
  { path: '/admin/coupons', element: page(() => import('../../pages/admin/CouponsPage')) },
  { path: '/admin/categories', element: page(() => import('../../pages/admin/TariffPage')) },
  { path: '/admin/search', element: page(() => import('../../pages/admin/SearchDeskPage')) },
  { path: '/admin/outbox', element: page(() => import('../../pages/admin/OutboxPage')) },
  { path: '/admin/jobs', element: page(() => import('../../pages/admin/JobsPage')) },
  { path: '/admin/errors', element: page(() => import('../../pages/admin/ErrorsPage')) },
  { path: '/admin/audit', element: page(() => import('../../pages/admin/AuditPage')) },
  { path: '/admin/settings', element: page(() => import('../../pages/admin/SettingsPage')) },
];

export const admin: RouteObject[] = [
  {
    element: createElement(AdminShell),
    children: [{ element: createElement(StaffGuard), children: forStaff }],
  },
];
