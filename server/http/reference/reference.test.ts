import { LIMITS } from '../../../contract/limits';
import { marketForFile } from '../../testing/market';
import { ok } from '../../testing/person';

const market = marketForFile();

let document;
beforeAll(async () => (document = ok(await market.guest.get('/openapi.json'))));

const bodyOf = (operation) => operation.requestBody.content['application/json'].schema;
const answerOf = (operation, status = 200) => operation.responses[status].content['application/json'].schema;
const operations = () => Object.values(document.paths).flatMap(Object.values);

test('the reference is valid OpenAPI 3.1, and each reference in it leads somewhere', async () => {
  const { Validator } = await import('@seriousme/openapi-schema-validator');
  const validator = new Validator();

  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe('3.1');
  expect(JSON.stringify(document)).not.toContain('"nullable"');
});

test('it has each route once, under a name of its own, with each parameter of its path', () => {
  expect(new Set(operations().map(({ operationId }) => operationId)).size).toBe(market.app.apiRoutes.length);
  for (const [path, item] of Object.entries(document.paths)) {
    for (const { parameters = [] } of Object.values(item)) {
      const named = parameters.filter((one) => one.in === 'path').map(({ name }) => `{${name}}`);
      expect([path, named.sort()]).toEqual([path, (path.match(/{\w+}/g) ?? []).sort()]);
    }
  }
});

test('it says who may call a route, and how often', () => {
  expect(document.paths['/auth/signin'].post).toMatchObject({
    security: [{}, { token: [] }],
    'x-requests-a-minute': 30,
  });
  expect(document.paths['/cart'].get).toMatchObject({ security: [{ token: [] }], 'x-access': 'signedIn' });
  expect(document.paths['/products'].post).toMatchObject({
    security: [{ token: ['artisan'] }],
    parameters: [{ $ref: '#/components/parameters/Studio' }],
  });
});

test('it gives each field’s type and limits, and needs only what the server needs', () => {
  const product = bodyOf(document.paths['/products'].post);

  expect(product.required.sort()).toEqual(['category', 'description', 'price', 'stock', 'title']);
  expect(product.properties).toMatchObject({
    title: { type: 'string', minLength: 1, maxLength: LIMITS.title },
    price: { type: 'integer', minimum: 1, maximum: LIMITS.price },
    gstRate: { type: ['number', 'null'] },
    status: { enum: expect.arrayContaining(['draft']) },
    variants: { maxItems: LIMITS.variants, items: { required: expect.arrayContaining(['price']) } },
  });
  expect(document.paths['/products/{id}'].put.requestBody.required).toBe(false);
  expect(document.paths['/blog'].get.parameters).toContainEqual({
    name: 'limit',
    in: 'query',
    schema: { type: 'integer', title: 'Limit', minimum: 1, maximum: 100, default: 24 },
  });
  expect(document.paths['/orders'].post.parameters).toMatchObject([
    { name: 'idempotency-key', in: 'header' },
  ]);
});

test('it names shared shapes, and tells uploads and files from JSON', () => {
  expect(answerOf(document.paths['/orders'].post, 201).properties.order).toEqual({
    $ref: '#/components/schemas/Order',
  });
  expect(document.components.schemas.Order.properties.total.description).toMatch(/paise/i);
  expect(document.paths['/images/upload'].post.requestBody.content).toMatchObject({
    'multipart/form-data': { schema: { required: ['image'] } },
  });
  expect(document.paths['/documents/{id}'].get.responses[200].content).toEqual({ 'application/pdf': {} });
});
