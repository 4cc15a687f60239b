import { matchRoutes } from 'react-router-dom';
import type { AppThunk } from '../store';
import { readUrl } from '../../lib/url';
import { routesFor } from './known';
import { preloadPage } from './page';

/** Loads the code of the page at this address, and gives the requests for the data that it opens with. */
export async function preparePage(address: string): Promise<AppThunk<Promise<unknown>>[]> {
  const url = readUrl(new URLSearchParams(/\?.*/.exec(address)?.[0]));
  const matches = matchRoutes(await routesFor(address), address) ?? [];
  const requests = matches.map(
    async ({ route, params: { id = '' } }) => (await preloadPage(route.element))?.needs?.({ id, url }) ?? [],
  );
  return (await Promise.all(requests)).flat();
}
