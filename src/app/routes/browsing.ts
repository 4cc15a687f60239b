import type { RouteObject } from 'react-router-dom';
import { page } from './page';

/** What anyone can read without an account. */
export const browsing: RouteObject[] = [
  { path: '/categories', element: page(() => import('../../pages/CategoriesPage')) },
  { path: '/artisans', element: page(() => import('../../pages/ArtisansPage')) },
  { path: '/blog', element: page(() => import('../../pages/JournalPage')) },
  { path: '/blog/:id', element: page(() => import('../../pages/PostPage')) },
  { path: '/piece', element: page(() => import('../../pages/PieceLookUpPage')) },
  { path: '/piece/:id', element: page(() => import('../../pages/PiecePage')) },
  { path: '/invitation', element: page(() => import('../../pages/InvitationPage')) },
  { path: '/start-selling', element: page(() => import('../../pages/StartSellingPage')) },
  { path: '/help', element: page(() => import('../../pages/HelpPage')) },
  { path: '/about', element: page(() => import('../../pages/AboutPage')) },
  { path: '/sustainability', element: page(() => import('../../pages/SustainabilityPage')) },
  { path: '/terms', element: page(() => import('../../pages/TermsPage')) },
  { path: '/privacy', element: page(() => import('../../pages/PrivacyPage')) },
  { path: '/shop-mock', element: page(() => import('../../pages/SampleShopPage')) },
  { path: '/api-test', element: page(() => import('../../pages/ApiTestPage')) },
];
