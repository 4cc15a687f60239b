import { Link, Typography } from '@mui/material';
import { BellRing } from 'lucide-react';
import type { ReactElement } from 'react';
import { Callout } from '../../components/Callout';
import { t } from '../../lib/i18n/t';
import { settings } from '../../lib/settings';
import { useAuth } from '../auth/useAuth';
import { useWishlist } from './useWishlist';

/** A market that sends no mail promises none. The demo's letters can be read in its outbox. */
const canWrite = (): boolean => settings.sendsMail || settings.demo !== null;

function PreferencesLink(): ReactElement {
  return (
    <Link href="/profile" underline="always">
      {t.restock.change}
    </Link>
  );
}

/** For the page of a piece that is sold out. It points to the heart, which is how one asks. */
export function RestockOffer({ productId }: { productId: string }): ReactElement | null {
  const { user } = useAuth();
  const isWished = useWishlist().has(productId);
  if (!canWrite()) return null;
  return (
    <Callout role="note" tone="info" icon={BellRing}>
      {user?.preferences.mailOnRestock === false ? (
        <>
          {t.restock.isOff} <PreferencesLink />
        </>
      ) : (
        t.restock[isWished ? 'promised' : 'offer']
      )}
    </Callout>
  );
}

export function RestockPromise(): ReactElement | null {
  const { user } = useAuth();
  if (!canWrite() || !user) return null;
  return (
    <Typography variant="body2" color="textSecondary" sx={{ mt: { xs: -1, md: -2.5 }, mb: 3 }}>
      {user.preferences.mailOnRestock ? t.restock.onWishlist : t.restock.isOff} <PreferencesLink />
    </Typography>
  );
}
