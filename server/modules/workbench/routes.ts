import { Type } from '@sinclair/typebox';
import { byId, pageQuery } from '../../../contract/requests/fields';
import { benchChanges, daysLeftRequest, deliveryQuery } from '../../../contract/requests/workbench';
import { DateRange, Page } from '../../../contract/wire/shapes';
import { QueuedParcel, Workbench } from '../../../contract/wire/workbench';
import { IN_STUDIO } from '../../http/access';
import type { Routes } from '../../http/api';
import { findListing } from '../catalog/products';
import { deliveryOf } from './benches';
import { getWorkbench, listQueue } from './queue';
import { changeBench, setDaysLeft } from './replanning';

const config = IN_STUDIO;
const response = { 200: Type.Object({ workbench: Workbench }) };

export const workbenchRoutes: Routes = (api, ctx) => {
  api.get(
    '/products/:id/delivery',
    {
      config: { access: 'public' },
      schema: {
        params: byId,
        querystring: deliveryQuery,
        response: { 200: Type.Object({ delivery: DateRange }) },
      },
    },
    async ({ viewer, params, query }) => ({
      delivery: await deliveryOf(ctx, await findListing(ctx, params.id, viewer), query.quantity),
    }),
  );

  api.get('/seller/workbench', { config, schema: { response } }, async ({ user }) => ({
    workbench: await getWorkbench(ctx, user.id),
  }));

  api.put(
    '/seller/workbench',
    { config, schema: { body: benchChanges, response } },
    async ({ user, body }) => {
      await changeBench(ctx, user.id, body);
      return { workbench: await getWorkbench(ctx, user.id) };
    },
  );

  api.get(
    '/seller/queue',
    { config, schema: { querystring: pageQuery, response: { 200: Page(QueuedParcel) } } },
    ({ user, query }) => listQueue(ctx, user.id, query),
  );

  api.put(
    '/seller/queue/:id',
    { config, schema: { params: byId, body: daysLeftRequest, response } },
    async ({ user, params, body }) => {
      await setDaysLeft(ctx, user.id, params.id, body);
      return { workbench: await getWorkbench(ctx, user.id) };
    },
  );
};
