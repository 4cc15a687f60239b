import { searchQuery } from '../../../contract/requests/admin';
import { Page } from '../../../contract/wire/shapes';
import { Incident } from '../../../contract/wire/support';
import { FOR_STAFF } from '../../http/access';
import type { Routes } from '../../http/api';
import { listIncidents } from './incidents';

export const incidentRoutes: Routes = (api, ctx) => {
  api.get(
    '/admin/errors',
    { config: FOR_STAFF, schema: { querystring: searchQuery, response: { 200: Page(Incident) } } },
    async ({ query }) => {
      await api.incidents.flush();
      return listIncidents(ctx, query);
    },
  );
};
