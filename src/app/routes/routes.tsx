import type { RouteObject } from 'react-router-dom';
import { Guard } from '../../features/auth/Guard';
import { Unguarded } from '../../features/auth/Unguarded';
import { AccountShell } from '../shell/AccountShell';
import { ShopShell } from '../shell/ShopShell';
import { admin } from './admin';
import { browsing } from './browsing';
import { front } from './front';
import { page } from './page';
import { studio } from './studio';

const forEveryone: RouteObject[] = [
  ...front,
  ...browsing,
  { path: '/contact', element: page(() => import('../../pages/ContactPage')) },
  { path: '/sign-in', element: page(() => import('../../pages/SignInPage')) },
  { path: '/sign-up', element: page(() => import('../../pages/SignUpPage')) },
  { path: '/sign-in-artisan', element: page(() => import('../../pages/SignInPage')) },
  { path: '/sign-up-artisan', element: page(() => import('../../pages/SignUpPage')) },
  { path: '/forgot-password', element: page(() => import('../../pages/ForgotPasswordPage')) },
  { path: '/reset-password', element: page(() => import('../../pages/ResetPasswordPage')) },
  { path: '*', element: page(() => import('../../pages/NotFoundPage')) },
];

const account: RouteObject[] = [
  { path: '/account', element: page(() => import('../../pages/AccountPage')) },
  { path: '/account/orders', element: page(() => import('../../pages/AccountPage')) },
  { path: '/account/reviews', element: page(() => import('../../pages/OwnReviewsPage')) },
  { path: '/account/tickets', element: page(() => import('../../pages/TicketsPage')) },
  { path: '/account/tickets/:id', element: page(() => import('../../pages/TicketPage')) },
  { path: '/account/security', element: page(() => import('../../pages/SecurityPage')) },
  { path: '/orders', element: page(() => import('../../pages/OrdersPage')) },
  { path: '/messages', element: page(() => import('../../pages/InboxPage')) },
  { path: '/addresses', element: page(() => import('../../pages/AddressesPage')) },
  { path: '/wishlist', element: page(() => import('../../pages/WishlistPage')) },
  { path: '/profile', element: page(() => import('../../pages/ProfilePage')) },
];

const forSignedIn: RouteObject[] = [
  { element: <AccountShell />, children: account },
  { path: '/messages/:id', element: page(() => import('../../pages/ConversationPage')) },
  { path: '/commissions/:id', element: page(() => import('../../pages/CommissionPage')) },
  { path: '/dashboard', element: page(() => import('../../pages/DashboardPage')) },
  { path: '/verify-email', element: page(() => import('../../pages/VerifyEmailPage')) },
  { path: '/checkout', element: page(() => import('../../pages/CheckoutPage')) },
  { path: '/payment', element: page(() => import('../../pages/PaymentPage')) },
  { path: '/mock-payment', element: page(() => import('../../pages/MockPaymentPage')) },
  { path: '/payment-success', element: page(() => import('../../pages/OrderSuccessPage')) },
  { path: '/order-success', element: page(() => import('../../pages/OrderSuccessPage')) },
];

const forApplicants: RouteObject[] = [
  { path: '/seller-onboarding', element: page(() => import('../../pages/OnboardingPage')) },
  { path: '/seller-success', element: page(() => import('../../pages/SellerSuccessPage')) },
];

export const routes: RouteObject[] = [
  {
    element: <ShopShell />,
    children: [
      { element: <Unguarded />, children: forEveryone },
      { element: <Guard />, children: forSignedIn },
      { element: <Guard role="applicant" />, children: forApplicants },
    ],
  },
  studio,
  ...admin,
];
