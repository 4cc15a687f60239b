import { Alert } from '@mui/material';
import { closeSnackbar, enqueueSnackbar, SnackbarProvider, type CustomContentProps } from 'notistack';
import { forwardRef, useEffect, useState, type ReactElement } from 'react';
import { t } from '../../lib/i18n/t';
import { useAppDispatch, useAppSelector } from '../../lib/storeHooks';
import { dismissToast, selectToast } from './toastSlice';

const ToastBody = forwardRef<HTMLDivElement, CustomContentProps>(function ToastBody({ id }, ref) {
  const dispatch = useAppDispatch();
  const current = useAppSelector(selectToast);
  // While it slides away, a replaced toast keeps its own words.
  const [toast, setToast] = useState(current);
  if (current?.id === id && current !== toast) setToast(current);
  return (
    <Alert
      ref={ref}
      variant="filled"
      severity={toast?.tone}
      role={toast?.tone === 'error' ? 'alert' : 'status'}
      closeText={t.actions.close}
      onClose={() => dispatch(dismissToast(String(id)))}
    >
      {toast?.message}
    </Alert>
  );
});

/** Draws the slice's toast. Left alone, notistack would queue toasts; here a new one replaces the old. */
export default function Snackbars(): ReactElement {
  const dispatch = useAppDispatch();
  const { id, open, tone } = useAppSelector(selectToast) ?? {};

  useEffect(() => {
    if (!id || !open) return undefined;
    enqueueSnackbar(id, {
      key: id,
      autoHideDuration: tone === 'error' ? 8000 : 3000,
      onClose: (_event, reason) => reason === 'timeout' && dispatch(dismissToast(id)),
    });
    return () => closeSnackbar(id);
  }, [id, open, tone, dispatch]);

  return (
    <SnackbarProvider
      maxSnack={1}
      Components={{ default: ToastBody }}
      transitionDuration={{ enter: 180, exit: 80 }}
    />
  );
}
