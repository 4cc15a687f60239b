import { useEffect } from 'react';
import { useAppDispatch } from '../lib/storeHooks';
import { preparePage } from './routes/prepare';

/** A pointer that only crosses a link, or a finger that scrolls from it, has left by then. */
const INTENT_MS = 65;

const ARRIVALS = ['pointerover', 'focusin'];

/** Fetches the code and data of the page that a link leads to, once the link is pointed at, touched or focused. */
export function useFetchingAhead(): void {
  const dispatch = useAppDispatch();
  useEffect(() => {
    let timer: number | undefined;
    const cancel = () => window.clearTimeout(timer);

    async function fetchAhead(address: string): Promise<void> {
      // On a failure the page asks again for itself, and says what went wrong.
      for (const request of await preparePage(address).catch(() => [])) void dispatch(request);
    }

    function notice({ target }: Event): void {
      cancel();
      const link = target instanceof Element ? target.closest<HTMLAnchorElement>('a[href^="/"]') : null;
      if (link) timer = window.setTimeout(() => void fetchAhead(link.pathname + link.search), INTENT_MS);
    }

    ARRIVALS.forEach((type) => document.addEventListener(type, notice));
    document.addEventListener('pointercancel', cancel);
    return () => {
      cancel();
      ARRIVALS.forEach((type) => document.removeEventListener(type, notice));
      document.removeEventListener('pointercancel', cancel);
    };
  }, [dispatch]);
}
