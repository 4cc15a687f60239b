import { useState, type ReactElement } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { Spinner } from '../../components/Spinner';
import { entranceOf } from './doors';
import { useAuth, type Errand } from './useAuth';
import { useStudioVisit } from './useStudioVisit';
import { WrongRole } from './WrongRole';

/** Spares people pages that could show them nothing. Rights themselves are the server's to grant. */
export function Guard({ role }: { role?: 'artisan' | 'applicant' }): ReactElement {
  const { status, user, expiredAs } = useAuth();
  const { studioId } = useStudioVisit();
  const { pathname, search, hash } = useLocation();
  const [wasSignedIn, setWasSignedIn] = useState(false);
  if (user && !wasSignedIn) setWasSignedIn(true);

  if (status === 'loading') return <Spinner />;
  if (!user) {
    // Whoever signs in after a sign-out may be someone else, who is not to be led back to this person's page.
    const errand: Errand = wasSignedIn && !expiredAs ? {} : { from: pathname + search + hash };
    return (
      <Navigate
        replace
        to={entranceOf(role === 'artisan' ? role : (expiredAs ?? (role ? 'artisan' : 'user')))}
        state={errand}
      />
    );
  }
  const mayEnter = !role || studioId || (role === 'applicant' && user.role === 'user');
  return mayEnter ? <Outlet key={user.id} /> : <WrongRole role={user.role} />;
}
