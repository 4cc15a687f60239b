import { useEffect, useRef, type ReactElement } from 'react';
import { Outlet } from 'react-router-dom';
import { useAuth } from './useAuth';

/** Pages for everyone. Someone whose session runs out on one is led to sign in, and back. */
export function Unguarded(): ReactElement {
  const { expiredAs, sendToSignIn } = useAuth();
  const known = useRef(expiredAs);
  useEffect(() => {
    if (expiredAs && !known.current) sendToSignIn();
    known.current = expiredAs;
  });
  return <Outlet />;
}
