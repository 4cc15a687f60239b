import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { matchRoutes, useLocation, type RouteObject } from 'react-router-dom';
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
const tableOf = (pages: RouteObject[]): RouteObject[] => [
  {
    element: <ShopShell />,
    children: [{ element: <Unguarded />, children: [...pages, { path: '*', element: <Elsewhere /> }] }],
  },
];

let whole: RouteObject[] | undefined;

async function learnAllRoutes(): Promise<RouteObject[]> {
  await loadInnerWords();
  whole = (await import(/* webpackChunkName: "routes" */ './routes')).routes;
  watchers.forEach((tell) => tell());
  return whole;
}

/** `/artisan/:id` would take the studio's pages too, which have a word where a shop has its id. */
const isFront = (address: string): boolean =>
  !/^\/artisan\/[a-z]+\b/i.test(address) && matchRoutes(front, address) !== null;

/** The front pages' routes are known from the start, and the others once an address has needed them. */
export const routesFor = async (address: string): Promise<RouteObject[]> =>
  isFront(address) ? front : learnAllRoutes();

function watch(tell: () => void): () => void {
  watchers.add(tell);
  return () => watchers.delete(tell);
}

const wholeNow = (): RouteObject[] | undefined => whole;
const [frontTable, emptyTable] = [tableOf(front), tableOf([])];

export function useKnownRoutes(): RouteObject[] {
  const { pathname } = useLocation();
  return useSyncExternalStore(watch, wholeNow, wholeNow) ?? (isFront(pathname) ? frontTable : emptyTable);
}
