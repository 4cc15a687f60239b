import type { AppThunk } from '../app/store';
import type { UrlReader } from '../lib/url';
import { FRESH_FOR } from './api';

interface Endpoint<Arg> {
  initiate(arg: Arg, options: { subscribe: false; forceRefetch: number }): AppThunk<Promise<unknown>>;
}

/** Asks for data that nothing shows yet, unless the cache has it fresh. */
export const ahead = <Arg>(endpoint: Endpoint<Arg>, arg: NoInfer<Arg>): AppThunk<Promise<unknown>> =>
  endpoint.initiate(arg, { subscribe: false, forceRefetch: FRESH_FOR });

/** The data that a page opens with. It is fetched when a link to the page is pointed at, and by the server that draws it. */
export type Needs = (at: { id: string; url: UrlReader }) => AppThunk<Promise<unknown>>[];
