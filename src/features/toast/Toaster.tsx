import { Box } from '@mui/material';
import { lazy, Suspense, useEffect, type FunctionComponent, type ReactElement } from 'react';
import { onFirstTouch } from '../../lib/onFirstTouch';
import { useAppDispatch, useAppSelector } from '../../lib/storeHooks';
import { useEver } from '../../lib/useEver';
import { dismissToast, selectToast } from './toastSlice';

const PLAIN_TOAST_TIME = 8000;

/** A toast that says the server is out of reach cannot wait for code from that server. */
function PlainToast(): ReactElement | null {
  const dispatch = useAppDispatch();
  const toast = useAppSelector(selectToast);
  useEffect(() => {
    if (!toast?.open) return undefined;
    const timer = setTimeout(() => dispatch(dismissToast(toast.id)), PLAIN_TOAST_TIME);
    return () => clearTimeout(timer);
  }, [toast, dispatch]);
  if (!toast?.open) return null;
  const look = { bgcolor: `${toast.tone}.main`, color: `${toast.tone}.contrastText` };
  return (
    <Box
      role="alert"
      sx={{ ...look, position: 'fixed', zIndex: 'snackbar', bottom: 60, m: 2, p: 2, borderRadius: 1 }}
    >
      {toast.message}
    </Box>
  );
}

const load = (): Promise<{ default: FunctionComponent }> =>
  import('./Snackbars').catch(() => ({ default: PlainToast }));
const Snackbars = lazy(load);

/** Most visits raise no toast, so notistack is fetched at the first touch of the page. */
export function Toaster(): ReactElement {
  const wasRaised = useEver(Boolean(useAppSelector(selectToast)));
  useEffect(() => onFirstTouch(() => void load()), []);
  return <Suspense>{wasRaised && <Snackbars />}</Suspense>;
}
