import { clockRequest } from '../../../contract/requests/clock';
import { DemoTime } from '../../../contract/wire/clock';
import { isDemoClock } from '../../adapters/clock';
import { FOR_ADMINS } from '../../http/access';
import type { Routes } from '../../http/api';
import { moveClock, timeOf } from './moving';

export const clockRoutes: Routes = (api, ctx) => {
  const { clock } = ctx;
  if (!isDemoClock(clock)) return;
  const response = { 200: DemoTime };

  api.get('/demo/clock', { config: { access: 'public' }, schema: { response } }, () => timeOf(clock));

  api.put(
    '/demo/clock',
    { config: FOR_ADMINS, schema: { body: clockRequest, response } },
    async ({ body }) => {
      await moveClock(ctx, clock, body.aheadSeconds);
      return timeOf(clock);
    },
  );
};
