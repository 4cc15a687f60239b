import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { matchRoutes, type RouteObject } from 'react-router-dom';
import { Spinner } from '../../components/Spinner';
import { Unguarded } from '../../features/auth/Unguarded';
import { loadInnerWords } from '../../lib/i18n/language';
import { reloadIfStale } from '../../lib/reloadIfStale';
import { ShopShell } from '../shell/ShopShell';
import { front } from './front';

const watchers = new Set<() => void>();

/** Stands in for any other page, while the whole table of routes loads. */
function Elsewhere(): ReactElement {
  const [failure, setFailure] = useState<Error>();
  useEffect(() => void learnAllRoutes().catch(reloadIfStale).catch(setFailure), []);
  if (failure) throw failure;
  return <Spinner />;
}

// It has the shape of the whole table, so that the shell stays mounted when that takes its place.
let known: RouteObject[] = [
  {
    element: <ShopShell />,
    children: [{ element: <Unguarded />, children: [...front, { path: '*', element: <Elsewhere /> }] }],
  },
];

async function learnAllRoutes(): Promise<void> {
  await loadInnerWords();
  known = (await import(/* webpackChunkName: "routes" */ './routes')).routes;
  watchers.forEach((tell) => tell());
}

/** The front pages' routes are known from the start, and the others once an address has needed them. */
export async function routesFor(address: string): Promise<RouteObject[]> {
  if (!matchRoutes(front, address)) await learnAllRoutes();
  return known;
}

function watch(tell: () => void): () => void {
  watchers.add(tell);
  return () => watchers.delete(tell);
}

const knownNow = (): RouteObject[] => known;

export const useKnownRoutes = (): RouteObject[] => useSyncExternalStore(watch, knownNow, knownNow);
