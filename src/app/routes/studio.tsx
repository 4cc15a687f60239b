import { Suspense } from 'react';
import type { RouteObject } from 'react-router-dom';
import { Spinner } from '../../components/Spinner';
import { Guard } from '../../features/auth/Guard';
import { page } from './page';

const editor = page(() => import('../../pages/ListingPage'));

const forArtisans: RouteObject[] = [
  { path: '/artisan-dashboard', element: page(() => import('../../pages/ArtisanDashboardPage')) },
  { path: '/artisan/products', element: page(() => import('../../pages/ArtisanProductsPage')) },
  { path: '/artisan/products/import', element: page(() => import('../../pages/ImportPage')) },
  { path: '/artisan/products/new', element: editor },
  { path: '/artisan/products/:id', element: editor },
  { path: '/artisan/offers', element: page(() => import('../../pages/ArtisanOffersPage')) },
  { path: '/artisan/orders', element: page(() => import('../../pages/ArtisanOrdersPage')) },
  { path: '/artisan/workbench', element: page(() => import('../../pages/WorkbenchPage')) },
  { path: '/artisan/earnings', element: page(() => import('../../pages/EarningsPage')) },
  { path: '/artisan/orders/slips', element: page(() => import('../../pages/SlipsPage')) },
  { path: '/artisan/messages', element: page(() => import('../../pages/InboxPage')) },
  { path: '/artisan/messages/:id', element: page(() => import('../../pages/ConversationPage')) },
  { path: '/artisan/orders/cards', element: page(() => import('../../pages/CardsPage')) },
  { path: '/artisan/certificates', element: page(() => import('../../pages/CertificatesPage')) },
  { path: '/artisan/reviews', element: page(() => import('../../pages/ArtisanReviewsPage')) },
  { path: '/artisan/profile', element: page(() => import('../../pages/ArtisanProfilePage')) },
];

const forApplicants: RouteObject[] = [
  { path: '/seller-dashboard', element: page(() => import('../../pages/SellerDashboardPage')) },
];

export const studio: RouteObject = {
  element: <Suspense fallback={<Spinner />}>{page(() => import('../shell/StudioShell'))}</Suspense>,
  children: [
    { element: <Guard role="artisan" />, children: forArtisans },
    { element: <Guard role="applicant" />, children: forApplicants },
  ],
};
