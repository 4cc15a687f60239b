import type { Store } from '@reduxjs/toolkit';
import { Suspense, type ReactElement } from 'react';
import { Provider } from 'react-redux';
import { useLocation, useRoutes } from 'react-router-dom';
import { useGetCartQuery } from '../api/cart';
import { useGetWishlistQuery } from '../api/wishlist';
import { REPORT_HASH } from '../components/ProblemButton';
import { useAuth } from '../features/auth/useAuth';
import { Toaster } from '../features/toast/Toaster';
import { lazyModule } from '../lib/lazyModule';
import { ErrorBoundary } from './ErrorBoundary';
import { useKnownRoutes } from './routes/known';
import type { RootState } from './store';
import { Themed, type Look } from './theme/Themed';
import { useAccountLanguage } from './useAccountLanguage';
import { useFetchingAhead } from './useFetchingAhead';
import { usePathChanges } from './usePathChanges';

/** What goes on behind every page. It stands apart from them, so that its changes redraw none. */
function Backstage(): null {
  const skip = useAuth().status !== 'signedIn';
  useGetCartQuery(undefined, { skip });
  useGetWishlistQuery(undefined, { skip });
  usePathChanges();
  useAccountLanguage();
  useFetchingAhead();
  return null;
}

const Screens = (): ReactElement | null => useRoutes(useKnownRoutes());

const ProblemDialog = lazyModule(() => import('../features/support/ProblemDialog'));

/** Outside the pages' boundary, so that it opens over a crash too. */
const Problem = (): ReactElement => (
  <Suspense>{useLocation().hash === REPORT_HASH && <ProblemDialog />}</Suspense>
);

interface AppProps {
  store: Store<RootState>;
  /** The state that the server drew the page from. */
  drawnFrom?: RootState;
  look?: Look;
}

export function App({ store, drawnFrom, look }: AppProps): ReactElement {
  return (
    <Provider store={store} serverState={drawnFrom}>
      <Themed look={look}>
        <ErrorBoundary>
          <Screens />
          <Backstage />
        </ErrorBoundary>
        <Problem />
        <Toaster />
      </Themed>
    </Provider>
  );
}
