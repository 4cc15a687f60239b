import type { RouteOptions } from 'fastify';
import type { AnySchema } from 'yup';
import { LIMITS } from '../../../contract/limits';
import type { Access } from '../access';
import { RATES } from '../protection';
import { mapValues, type JsonSchema } from './jsonSchema';
import { requestSchema } from './requests';
import type { ResponseSchemas } from './responses';

const PLACES = { params: 'path', querystring: 'query', headers: 'header' } as const;

export const pathOf = ({ url }: RouteOptions): string => url.replace(/^\/api/, '').replace(/:(\w+)/g, '{$1}');

const described = (schema: unknown): JsonSchema => requestSchema((schema as AnySchema).describe());

function parametersOf({ schema, config }: RouteOptions): object[] {
  const own = (['params', 'querystring', 'headers'] as const).flatMap((part) => {
    const { properties = {}, required = [] } = schema?.[part] ? described(schema[part]) : {};
    return Object.entries(properties).map(([name, field]) => ({
      name,
      in: PLACES[part],
      required: part === 'params' || required.includes(name) || undefined,
      schema: field,
    }));
  });
  return config?.studio ? [...own, { $ref: '#/components/parameters/Studio' }] : own;
}

function bodyOf({ schema = {}, bodyLimit = LIMITS.jsonBytes }: RouteOptions): object | undefined {
  if (schema.upload) {
    const { field, mostBytes } = schema.upload;
    const file = { type: 'string', contentMediaType: 'application/octet-stream' };
    const form = { type: 'object', properties: { [field]: file }, required: [field] };
    return {
      required: true,
      content: { 'multipart/form-data': { schema: form } },
      'x-most-bytes': mostBytes,
    };
  }
  if (!schema.body) return undefined;
  const body = described(schema.body);
  return {
    required: body.required !== undefined,
    content: { 'application/json': { schema: body } },
    'x-most-bytes': bodyLimit,
  };
}

function answersOf({ schema }: RouteOptions, { describe }: ResponseSchemas): object {
  return mapValues(schema?.response as Record<string, JsonSchema>, (shape, status) => {
    if (status.startsWith('3')) return { description: 'A redirect' };
    const files = schema?.produces;
    return files
      ? { description: 'A file', content: Object.fromEntries(files.map((type) => [type, {}])) }
      : { description: 'Success', content: { 'application/json': { schema: describe(shape) } } };
  });
}

function whoMay(access: Access): string {
  if (access === 'public') return 'Needs no sign-in.';
  return access === 'signedIn' ? 'Needs a sign-in.' : `For these roles: ${access.join(', ')}.`;
}

function rateOf({ config }: RouteOptions): unknown {
  const limit = config?.rateLimit;
  return limit === false ? undefined : (limit?.max ?? RATES.any);
}

export function operationOf(route: RouteOptions, shapes: ResponseSchemas): object {
  const { access = 'signedIn' } = route.config ?? {};
  const path = pathOf(route);
  const [, area, subject] = path.split('/');
  const parameters = parametersOf(route);
  return {
    operationId: `${String(route.method).toLowerCase()}${path}`.replace(/\W+(\w?)/g, (_gap, letter: string) =>
      letter.toUpperCase(),
    ),
    tags: [area === 'admin' ? `admin/${subject}` : area],
    description: whoMay(access),
    'x-access': access,
    'x-requests-a-minute': rateOf(route),
    // A guest's route may show more to somebody who is signed in.
    security: access === 'public' ? [{}, { token: [] }] : [{ token: access === 'signedIn' ? [] : access }],
    parameters: parameters.length > 0 ? parameters : undefined,
    requestBody: bodyOf(route),
    responses: { ...answersOf(route, shapes), default: { $ref: '#/components/responses/Error' } },
  };
}
