import { startTransition, StrictMode, useEffect, type ReactElement } from 'react';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import type { Handover } from '../../contract/drawing';
import { answersGiven } from '../api/answers';
import { api } from '../api/api';
import type { catalogApi } from '../api/catalog';
import { language } from '../lib/i18n/language';
import { reloadIfStale } from '../lib/reloadIfStale';
import { tokens } from '../lib/tokens';
import { App } from './App';
import { bootStore } from './boot';
import { preparePage } from './routes/prepare';
import { makeStore, type AppStore, type RootState } from './store';
import { Unloaded } from './Unloaded';

/** Lets the page's first script know that React has the page, and knows who is looking at it. */
function useAnnouncing(store: AppStore): void {
  useEffect(() => {
    const announce = () => {
      if (store.getState().auth.status === 'loading') return;
      stop();
      document.dispatchEvent(new Event('awake'));
    };
    const stop = store.subscribe(announce);
    announce();
    return stop;
  }, [store]);
}

function Client({ store, drawnFrom }: { store: AppStore; drawnFrom?: RootState }): ReactElement {
  useAnnouncing(store);
  return (
    <StrictMode>
      <BrowserRouter>
        <App store={store} drawnFrom={drawnFrom} />
      </BrowserRouter>
    </StrictMode>
  );
}

/** The server draws what a guest sees, and Back brings a page out of the browser's cache however old it is. */
const mayBeOutdated = (): boolean =>
  tokens.current() !== null ||
  performance
    .getEntriesByType?.('navigation')
    .some((visit) => (visit as PerformanceNavigationTiming).type === 'back_forward');

/** Draws the app into `place`, or takes over what the server has drawn there. */
export async function start(place: HTMLElement, handover: Handover | null): Promise<Root> {
  const store = makeStore();
  const blank = store.getState();
  await bootStore(store);
  if (handover?.language !== language()) {
    const root = createRoot(place);
    root.render(<Client store={store} />);
    place.hidden = false;
    return root;
  }

  await preparePage(window.location.pathname).catch(reloadIfStale);
  store.dispatch(answersGiven(handover.answers));
  const drawnFrom = { ...blank, api: store.getState().api };
  if (mayBeOutdated()) {
    // The endpoints' types differ, but each is asked just what the server asked it.
    const endpoints = api.endpoints as Record<string, typeof catalogApi.endpoints.getProduct>;
    for (const { endpointName, arg } of handover.answers) {
      const again = endpoints[endpointName]?.initiate(arg as string, {
        subscribe: false,
        forceRefetch: true,
      });
      if (again) void store.dispatch(again);
    }
  }
  // In a transition, React leaves the page free to scroll and answer while it works.
  return new Promise((resolve) =>
    startTransition(() => resolve(hydrateRoot(place, <Client store={store} drawnFrom={drawnFrom} />))),
  );
}

export function showUnloaded(place: HTMLElement): void {
  createRoot(place).render(<Unloaded />);
  place.hidden = false;
}
