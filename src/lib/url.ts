import { useState, useSyncExternalStore } from 'react';
import { useLocation, useParams, useSearchParams } from 'react-router-dom';

export const useIdParam = (): string => useParams().id ?? '';

const never = () => () => undefined;

/** Empty in a page that the server drew, until the browser has taken it over. */
export const useOrigin = (): string =>
  useSyncExternalStore(
    never,
    () => window.location.origin,
    () => '',
  );

/** A list is written as a repeated parameter. A function makes the new list from the present one. */
type Changes = Record<string, string | string[] | ((present: string[]) => string[]) | undefined>;

/** Leaves out what is empty. */
export const queryString = (
  params: Record<string, string | string[] | number | boolean | undefined>,
): string =>
  new URLSearchParams(
    Object.entries(params).flatMap(([name, values]) =>
      [values]
        .flat()
        .flatMap((value) => (value === undefined || value === '' ? [] : [[name, String(value)]])),
    ),
  ).toString();

const valuesOf = (params: URLSearchParams, name: string): string[] =>
  [...new Set(params.getAll(name))].filter(Boolean);

function changed(params: URLSearchParams, changes: Changes): string {
  const next = new Map<string, string | string[] | undefined>();
  for (const name of params.keys()) if (name !== 'page') next.set(name, valuesOf(params, name));
  for (const [name, to] of Object.entries(changes)) {
    next.set(name, typeof to === 'function' ? to(valuesOf(params, name)) : to);
  }
  return `?${queryString(Object.fromEntries(next))}`;
}

export const searchUrl = (q: string): string => (q ? `/shop?${new URLSearchParams({ q })}` : '/shop');

export interface UrlReader {
  get(name: string): string | undefined;
  getAll(name: string): string[];
  page: number;
  /** For a second list on the same page. */
  pageOf(name: string): number;
}

export function readUrl(params: URLSearchParams): UrlReader {
  const pageOf = (name: string) => Number(/^[1-9]\d{0,4}$/.exec(params.get(name) ?? '')?.[0] ?? 1);
  return {
    get: (name) => params.get(name) || undefined,
    getAll: (name) => valuesOf(params, name),
    page: pageOf('page'),
    pageOf,
  };
}

export interface UrlState extends UrlReader {
  /** The query string with these changes. Any change but the page's starts again from the first page. */
  linkTo(changes: Changes): string;
  set(changes: Changes): void;
  /** For a choice that should outlive a reload, but that Back should not step through. */
  replace(changes: Changes): void;
}

/** Filters, sort, page and tab live in the URL, so that Back returns to them. */
export function useUrlState(): UrlState {
  const [drawn, setParams] = useSearchParams();
  // The router redraws in a transition. Until it has, the next press must already act on what was chosen.
  const location = useLocation();
  const [ahead, setAhead] = useState<{ of: typeof location; query: string }>();
  const params = ahead?.of === location ? new URLSearchParams(ahead.query) : drawn;
  const linkTo: UrlState['linkTo'] = (changes) => changed(params, changes);
  return {
    ...readUrl(params),
    linkTo,
    // From the address bar, so that a press made before the redraw adds to the one before it.
    set: (changes) => setParams(changed(new URLSearchParams(window.location.search), changes)),
    replace(changes) {
      const query = linkTo(changes);
      setAhead({ of: location, query });
      setParams(query, { replace: true });
    },
  };
}
