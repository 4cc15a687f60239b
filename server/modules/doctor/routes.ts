import { Checklist } from '../../../contract/wire/doctor';
import { FOR_STAFF } from '../../http/access';
import type { Routes } from '../../http/api';
import { languageOf } from '../../http/language';
import { RATES } from '../../http/protection';
import { checklistOf } from './checklist';

export const doctorRoutes: Routes = (api, ctx) => {
  api.get(
    '/admin/checklist',
    // Each call signs in to the mail server.
    {
      config: { ...FOR_STAFF, rateLimit: { max: RATES.passwords } },
      schema: { response: { 200: Checklist } },
    },
    (request) => checklistOf(ctx, languageOf(request)),
  );
};
