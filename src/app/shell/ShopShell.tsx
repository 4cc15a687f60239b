import { Stack } from '@mui/material';
import { Suspense, useEffect, type ReactElement } from 'react';
import { useAuth } from '../../features/auth/useAuth';
import { selectIsDrawerOpen } from '../../features/cart/cartSlice';
import { ConsentNotice } from '../../features/preferences/ConsentNotice';
import { lazyModule } from '../../lib/lazyModule';
import { onFirstTouch } from '../../lib/onFirstTouch';
import { useAppSelector } from '../../lib/storeHooks';
import { useEver } from '../../lib/useEver';
import { BottomBar } from './BottomBar';
import { Footer } from './Footer';
import { Header } from './Header';
import { PageSlot } from './PageSlot';
import { TopNotices } from './TopNotices';

const CartDrawer = lazyModule(() => import('../../features/cart/CartDrawer'));

/** Its code comes with a signed-in shopper's first touch of the page, well before they can have added anything. */
function Cart(): ReactElement {
  const isSignedIn = useAuth().status === 'signedIn';
  const wasOpen = useEver(useAppSelector(selectIsDrawerOpen));
  useEffect(() => (isSignedIn ? onFirstTouch(CartDrawer.warm) : undefined), [isSignedIn]);
  return <Suspense>{wasOpen && <CartDrawer />}</Suspense>;
}

export function ShopShell(): ReactElement {
  return (
    <Stack sx={{ minHeight: '100vh' }}>
      <TopNotices />
      <ConsentNotice />
      <Header />
      <PageSlot />
      <Footer />
      <BottomBar />
      <Cart />
    </Stack>
  );
}
