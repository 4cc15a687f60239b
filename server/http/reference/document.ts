import type { RouteOptions } from 'fastify';
import { ROLES } from '../../../contract/roles';
import manifest from '../../../package.json';
import { NAMED_SHAPES } from './namedShapes';
import { operationOf, pathOf } from './operation';
import { responseSchemas } from './responses';

const text = (description: string) => ({ type: 'string', description });

const ERROR_BODY = {
  type: 'object',
  required: ['error', 'code'],
  properties: {
    error: text('A sentence for a person, in Hindi where `Accept-Language` prefers it to English.'),
    code: text('A word for a program, the same in both languages.'),
    fields: { type: 'object', additionalProperties: text('What is wrong with this field.') },
    role: { ...text('With `role_mismatch`, the role that the account has.'), enum: ROLES },
    reference: text('With a failure of the server’s own, what support can look it up by.'),
  },
};

const SHARED = {
  securitySchemes: {
    token: {
      type: 'http',
      scheme: 'bearer',
      description: 'From `POST /auth/signin`, or Firebase’s ID token.',
    },
  },
  parameters: {
    Studio: {
      name: 'x-studio',
      in: 'header',
      schema: text('With it, an admin makes the call as the artisan who has this id.'),
    },
  },
  responses: {
    Error: {
      description: 'A refusal, which changes nothing, or a failure',
      headers: {
        'x-request-id': { schema: text('Finds the request in the log.') },
        'retry-after': {
          schema: { type: 'integer', description: 'Seconds to wait, with 429 and some 503s.' },
        },
      },
      content: { 'application/json': { schema: { $ref: '#/components/schemas/ErrorBody' } } },
    },
  },
};

/** OpenAPI 3.1, from the very schemas that read the requests and write the answers. */
export function openApiDocument(routes: RouteOptions[]): object {
  const shapes = responseSchemas(NAMED_SHAPES);
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes.toSorted((a, b) => a.url.localeCompare(b.url)))
    (paths[pathOf(route)] ??= {})[String(route.method).toLowerCase()] = operationOf(route, shapes);
  return {
    openapi: '3.1.0',
    info: {
      title: 'Karigar',
      version: manifest.version,
      description:
        'Amounts are whole paise, GST included. Times are ISO 8601 in UTC, and days are India’s. Ids are opaque. ' +
        'Unknown fields are ignored. What is somebody else’s answers 404.',
    },
    servers: [{ url: '/api' }],
    paths,
    components: { ...SHARED, schemas: { ...shapes.components, ErrorBody: ERROR_BODY } },
  };
}
