import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { makeStore } from '../app/store';
import { endpointArguments } from '../testing/endpointArguments';
import { api } from './api';

jest.mock('../lib/shrink', () => ({ shrink: async (photo) => photo }));

const WITHOUT_ENDPOINT = {
  'GET /demo/clock': 'For Cypress',
  'PUT /demo/clock': 'For Cypress',
  'GET /images/{file}': 'An <img> asks for it',
  'GET /images/{file}/preview': 'For other sites’ link previews',
  'GET /openapi.json': 'For developers',
  'POST /console/admins': 'For the karigar command',
  'POST /console/backup': 'For the karigar command',
  'POST /console/backup/kept': 'For the karigar command',
  'POST /console/doctor': 'For the karigar command',
  'POST /console/verify': 'For the karigar command',
  'POST /firebase-auth/sync': 'The endpoints that sign in call it only where Firebase is set up',
  'POST /payments/razorpay/return': 'Razorpay’s page posts to it',
  'POST /payments/razorpay/webhook': 'Razorpay calls it',
};

const WITHOUT_TAGS = {
  'A change of user empties the whole cache': [
    'signIn',
    'signInWithGoogle',
    'signUp',
    'signOut',
    'signOutEverywhere',
    'syncAccount',
    'resetPassword',
  ],
  'It changes nothing that is cached': [
    'askForReset',
    'changePassword',
    'sendVerification',
    'countView',
    'payAtTestGateway',
    'uploadImage',
  ],
  'It goes straight to a file': ['downloadCsv', 'downloadData', 'downloadDocument', 'downloadOwnSheet'],
};

/** One endpoint serves several routes, and its type allows a field that only one of them reads. */
const IGNORED_FIELDS = [
  'saveCoupon sends code to PUT /admin/coupons/{id}',
  'saveCoupon sends code to PUT /seller/coupons/{id}',
  'judgeConversation sends reason to POST /admin/conversations/{id}/dismiss',
  'judgeConversation sends reason to POST /admin/conversations/{id}/reopen',
];

const definitions = {};
/** What each endpoint sends, for each argument that its type allows. */
const requests = [];
let paths;

/** Asks an endpoint for its request, which is noted and not sent. */
async function run(name, arg) {
  const { query, queryFn } = definitions[name];
  function note(args) {
    const { url, method = 'GET', params, body } = typeof args === 'string' ? { url: args } : args;
    const { pathname, searchParams } = new URL(url, location.origin);
    requests.push({
      name,
      method,
      pathname,
      query: { ...Object.fromEntries(searchParams), ...params },
      body,
    });
    return { error: { status: 400, code: 'invalid', message: 'Not sent' } };
  }
  if (query) note(query(arg));
  else await queryFn(arg, makeStore(), {}, async (args) => note(args));
}

/** As a router does, it prefers the path with the fewest parameters. */
function documented({ method, pathname }) {
  const [match] = Object.keys(paths)
    .filter(
      (known) =>
        paths[known][method.toLowerCase()] &&
        new RegExp(`^${known.replace(/{\w+}/g, '[^/]+')}$`).test(pathname),
    )
    .sort((a, b) => a.split('{').length - b.split('{').length);
  return match && { route: `${method} ${match}`, ...paths[match][method.toLowerCase()] };
}

function strangersIn(value, schema, at = '') {
  if (Array.isArray(value)) return value.flatMap((entry) => strangersIn(entry, schema?.items, at));
  if (typeof value !== 'object' || !value || (schema && !schema.properties)) return [];
  return Object.entries(value instanceof FormData ? Object.fromEntries(value) : value).flatMap(
    ([key, inner]) =>
      schema?.properties[key] ? strangersIn(inner, schema.properties[key], `${at}${key}.`) : `${at}${key}`,
  );
}

beforeAll(async () => {
  ({ paths } = await (await fetch(`${process.env.TEST_API_URL}/api/openapi.json`)).json());
  const files = readdirSync(__dirname, { recursive: true })
    .map((file) => path.join(__dirname, file))
    .filter(
      (file) => /(?<!\.test)\.ts$/.test(file) && readFileSync(file, 'utf8').includes('.injectEndpoints('),
    );
  for (const file of files) await import(file);
  const note = (name) => (definition) => (definitions[name] = definition);
  api.enhanceEndpoints({
    endpoints: Object.fromEntries(Object.keys(api.endpoints).map((name) => [name, note(name)])),
  });

  const samples = endpointArguments(files);
  for (const name of Object.keys(definitions)) for (const arg of samples[name]) await run(name, arg);
});

test('each endpoint calls a route that the reference has', () => {
  const unknown = requests.filter((request) => !documented(request));
  const silent = Object.keys(definitions).filter(
    (name) => !requests.some((request) => request.name === name),
  );

  expect(unknown.map(({ name, method, pathname }) => `${name}: ${method} ${pathname}`)).toEqual([]);
  // Google's window comes before its request.
  expect(silent).toEqual(['signInWithGoogle']);
});

test('each field that an endpoint can send is one that its route reads', () => {
  const strangers = requests.flatMap((request) => {
    const { route, parameters = [], requestBody } = documented(request) ?? {};
    const inQuery = parameters.filter((one) => one.in === 'query').map(({ name, schema }) => [name, schema]);
    return [
      ...strangersIn(request.query, { properties: Object.fromEntries(inQuery) }, '?'),
      ...strangersIn(request.body, Object.values(requestBody?.content ?? {})[0]?.schema),
    ].map((field) => `${request.name} sends ${field} to ${route}`);
  });

  expect(new Set(strangers)).toEqual(new Set(IGNORED_FIELDS));
});

test('each route of the reference has an endpoint', () => {
  const called = new Set(requests.map((request) => documented(request)?.route));
  const routes = Object.entries(paths).flatMap(([known, item]) =>
    Object.keys(item).map((method) => `${method.toUpperCase()} ${known}`),
  );

  expect(routes.filter((route) => !called.has(route)).sort()).toEqual(Object.keys(WITHOUT_ENDPOINT).sort());
});

test('each endpoint has cache tags', () => {
  const untagged = Object.keys(definitions).filter(
    (name) => !(definitions[name].providesTags ?? definitions[name].invalidatesTags),
  );

  expect(untagged.sort()).toEqual(Object.values(WITHOUT_TAGS).flat().sort());
});
