import { Text } from '../../../contract/wire/shapes';
import type { Routes } from '../api';
import { RATES } from '../protection';
import { openApiDocument } from './document';

const JSON_TYPE = 'application/json';

export const referenceRoutes: Routes = (api) => {
  let document: string | undefined;
  api.get(
    '/openapi.json',
    {
      config: { access: 'public', rateLimit: { max: RATES.documents } },
      schema: { produces: [JSON_TYPE], response: { 200: Text } },
    },
    async (_request, reply) =>
      reply.type(JSON_TYPE).send((document ??= JSON.stringify(openApiDocument(api.apiDefinitions)))),
  );
};
