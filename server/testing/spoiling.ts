import fc from 'fast-check';
import { LIMITS } from '../../contract/limits';

/** JSON that `JSON.stringify` cannot write. */
class Raw {
  constructor(public json) {}
}
function toJson(value) {
  const raws = [];
  const json = JSON.stringify(value, (_key, part) =>
    part instanceof Raw ? `raw:${raws.push(part.json)}` : part,
  );
  return json?.replace(/"raw:(\d+)"/g, (_whole, at) => raws[at - 1]);
}
const nested = (depth) => new Raw('['.repeat(depth) + ']'.repeat(depth));

// None of these is a link, or could become one: the server must be given nothing to fetch.
export const TEXTS = [
  ...[
    '',
    ' ',
    '\0',
    'a\0b',
    '\ud800',
    'a\udfff',
    '\u202e\u200b',
    '\r\n',
    '\uffff',
    'İßﬁ',
    '\u0301',
    '्',
    '👩‍🎨',
  ],
  ...['%', '_', '\\', "'", '"', '{a,b}', '$1', '${path}', ':* & | !(', '(?<', '[', '-', '..', ',', 'none'],
  ...[
    '__proto__',
    'constructor',
    'toString',
    'null',
    'true',
    'NaN',
    'Infinity',
    '-1',
    '0',
    '1e400',
    '0x10',
    '1.5',
  ],
  ...['2147483648', '9007199254740993', '9'.repeat(40), '0'.repeat(20), '१२३'],
];
const DAYS = [
  ...[
    '2027-02-29',
    '2026-13-01',
    '2026-00-00',
    '0000-01-01',
    '9999-12-31',
    '+275761-01-01',
    '2026-12-25T25:61',
  ],
  ...['2000-01-01', '2099-12-31', '2028-02-29', '2026-12-25', '2026-12-24', '2000-01', '2099-12', '2026-13'],
];
const NUMBERS = [
  0,
  -1,
  0.5,
  1e-9,
  2 ** 15,
  2 ** 31,
  -(2 ** 31) - 1,
  2 ** 53,
  1e21,
  1e308,
  new Raw('1e999'),
  new Raw('-0'),
];
const OTHERS = [
  ...[undefined, null, true, false, [], [null], [[]], [{}], ['a', 'a'], {}, { length: 1e9 }, { toString: 1 }],
  ...[
    nested(LIMITS.jsonDepth - 8),
    Array(3000).fill('a'),
    'a'.repeat(9000),
    `a${'\u0301\u0323'.repeat(600)}`,
  ],
];
const anything = fc.oneof(...[TEXTS, DAYS, NUMBERS, OTHERS].map((values) => fc.constantFrom(...values)));

const boundOf = ({ tests }, name) => tests.find((test) => test.name === name)?.params[name];

/** Values that the field's schema may well take, but that sit at its edges. `like` is a right one. */
function edgesOf(field, like) {
  const [least, most] = [boundOf(field, 'min') ?? 0, boundOf(field, 'max') ?? 9];
  if (field.oneOf.length > 0) return fc.constantFrom(...field.oneOf);
  if (field.type === 'boolean') return fc.boolean();
  if (field.type === 'number')
    return fc.constantFrom(least, least + 1, least + 0.001, most - 1, most, most, most + 1);
  if (field.type === 'array') {
    const entry = like?.length > 0 ? fc.constant(like[0]) : edgesOf(field.innerType);
    const repeated = fc.tuple(entry, fc.constantFrom(0, 1, 2, most, most + 1));
    return fc.oneof(
      repeated.map(([one, times]) => Array(Math.min(times, 1001)).fill(one)),
      fc.array(edgesOf(field.innerType, like?.[0]), { minLength: 1, maxLength: 3 }),
    );
  }
  if (field.type === 'object')
    return fc.record(
      Object.fromEntries(
        Object.entries(field.fields).map(([name, inner]) => [
          name,
          like?.[name] === undefined
            ? fc.option(edgesOf(inner), { nil: undefined, freq: inner.optional ? 2 : 1000 })
            : fc.oneof(fc.constant(like[name]), edgesOf(inner, like[name])),
        ]),
      ),
    );
  if (field.type !== 'string') return anything;
  if (/day|month/i.test(field.label) || field.tests.some(({ name }) => name === 'day'))
    return fc.constantFrom(...DAYS);
  return fc.oneof(
    fc.constantFrom(...TEXTS),
    fc.string({ unit: 'binary', minLength: 1, maxLength: Math.min(most, 12) }),
    fc.constantFrom('a', '9', 'कि', 'ﷺ', 'a ', '\u0958', '%').map((unit) => unit.repeat(most).slice(0, most)),
  );
}

/** Each field of a schema, however deep, that `value` has room for. */
function placesIn(field, value, path = []) {
  const inner = field.fields ?? (field.innerType && { 0: field.innerType }) ?? {};
  return Object.entries(value ? inner : {}).flatMap(([key, part]) => [
    { path: [...path, key], field: part, like: value[key] },
    ...placesIn(part, value[key], [...path, key]),
  ]);
}

const withValue = (whole, [key, ...rest], value) =>
  Object.assign(Array.isArray(whole) ? [...whole] : { ...whole }, {
    [key]: rest.length > 0 ? withValue(whole[key], rest, value) : value,
  });

/** Half of a surrogate pair has no encoding, so it goes as the bytes that a careless client would send. */
export function encoded(value) {
  const text = typeof value === 'string' ? value : (toJson(value) ?? '');
  return text.isWellFormed() ? encodeURIComponent(text) : '%ED%A0%80';
}

/** A request as `inject` takes it, in the parts that a route's schemas name. */
export function partsOf(route, { url, payload, headers }) {
  const [path, query] = url.split('?');
  const segments = path.split('/');
  const params = route.url
    .split('/')
    .flatMap((name, at) => (name[0] === ':' ? [[name.slice(1), segments[at]]] : []));
  return {
    params: Object.fromEntries(params),
    querystring: Object.fromEntries(new URLSearchParams(query)),
    body: payload ?? (route.schema.body && {}),
    headers,
  };
}

export function requestOf(route, { params, querystring, body, headers }) {
  const query = Object.entries(querystring).flatMap(([name, value]) =>
    [value]
      .flat()
      .slice(0, 200)
      .map((one) => `${name}=${encoded(one)}`),
  );
  const isJson = body !== undefined && !Buffer.isBuffer(body) && typeof body !== 'string';
  return {
    method: route.method,
    // An empty or dotted segment would make it another route's address.
    url: `${route.url.replace(/:(\w+)/g, (_place, name) => encoded(params[name]).replace(/^\.*$/, '%20'))}?${query.join('&')}`,
    payload: isJson ? toJson(body) : body,
    headers: {
      ...(isJson && { 'content-type': 'application/json' }),
      ...Object.fromEntries(
        Object.entries(headers).map(([name, value]) => [
          name,
          typeof value === 'string' ? value.replace(/[^ -ÿ]/g, 'ÿ') : encoded(value),
        ]),
      ),
    },
  };
}

const FORM = { 'content-type': 'multipart/form-data; boundary=b' };
const part = (disposition, content) => `--b\r\nContent-Disposition: ${disposition}\r\n\r\n${content}\r\n`;
const file = (field, content) => part(`form-data; name="${field}"; filename="a"`, content);

function badUploads({ field }, right) {
  const forms = [
    ...['', '--b', file(field, 'cut off'), `--b\r\n${'a'.repeat(100_000)}`],
    ...[
      ...['', '\0\0\0', 'PK\x03\x04\0', '\x89PNG\r\n\x1a\n', '"', 'Title,Price\n\0,1e999'].map((bytes) =>
        file(field, bytes),
      ),
      ...[
        file('other', 'a'),
        file('__proto__', 'a'),
        file(field, 'a').repeat(2),
        part('form-data', 'a'),
        part('\0', 'a'),
      ],
      part(`form-data; name="${field}"`, 'a'),
      part('form-data; name="a"', 'a').repeat(100),
      part('form-data; name="a"\r\nContent-Type: application/json', '{'),
    ].map((parts) => `${parts}--b--\r\n`),
  ];
  return [
    ...forms.map((form) => ({ body: Buffer.from(form, 'latin1'), headers: FORM })),
    { body: right.subarray(0, right.length - 60) },
    { body: right, headers: { 'content-type': 'multipart/form-data' } },
  ];
}

const asJson = (body) => ({ body, headers: { 'content-type': 'application/json' } });
const BAD_BODIES = [
  ...[
    '{',
    'null',
    '1',
    '"a"',
    '[]',
    '[{}]',
    '{"__proto__":{"a":1}}',
    '{"toString":1,"valueOf":1}',
    '\ufeff{}',
  ].map(asJson),
  asJson(Buffer.from([0xff, 0xfe, 0])),
  ...['text/plain', 'multipart/form-data', ';', ''].map((type) => ({
    body: 'a',
    headers: { 'content-type': type },
  })),
  { body: `${part('form-data; name="a"', 'a')}--b--\r\n`, headers: FORM },
  { body: '--b', headers: FORM },
  { body: undefined },
];
const BAD_HEADERS = [
  ...['Bearer', 'Bearer a.b.c', 'Bearer ÿ', `Bearer ${'a'.repeat(9000)}`].map((authorization) => ({
    authorization,
  })),
  ...['*;q=x,,;', 'ÿ'].flatMap((value) =>
    ['accept-language', 'accept', 'x-studio', 'cookie'].map((name) => ({ [name]: value })),
  ),
].map((headers) => ({ headers }));

/**
 * The ways to spoil a route's request, each as a function of the right one: for every field, a few wild values and a few
 * at its edges; then several edges at once; and then the request as a whole.
 */
export function spoilersOf(route, right, { seed, effort }) {
  let draws = 0;
  const some = (values, count) =>
    fc.sample(values, { seed: seed + ++draws, numRuns: count * effort, unbiased: true });
  const someOf = (values, count) => (effort > 1 ? values : some(fc.constantFrom(...values), count));
  const places = ['params', 'querystring', 'headers', 'body'].flatMap((name) =>
    route.schema[name] ? placesIn(route.schema[name].describe(), right[name], [name]) : [],
  );
  const setting = (path) => (value) => (parts) => withValue(parts, path, value);
  const edges = ({ path, field, like }) => edgesOf(field, like).map(setting(path));
  const texts = places.filter(({ field }) => field.type === 'string');
  const outer = places.filter(({ path }) => path.length === 2 && path[0] !== 'params');
  const together =
    outer.length > 1 ? some(fc.array(fc.oneof(...outer.map(edges)), { minLength: 2, maxLength: 3 }), 3) : [];
  const wholes = [
    ...someOf(BAD_HEADERS, 1),
    ...(route.method === 'GET' ? [] : someOf(BAD_BODIES, 3)),
    ...(route.schema.upload ? badUploads(route.schema.upload, right.body) : []),
    { querystring: { ...right.querystring, constructor: 'a', 'a[b]': ['1', '2'], id: '\0', reason: '\0' } },
  ];
  return [
    ...places.flatMap(({ path }) => some(anything.map(setting(path)), 2)),
    ...texts.map(({ path }) => setting(path)('a\0')),
    ...wholes.map((change) => (parts) => ({
      ...parts,
      ...change,
      headers: { ...parts.headers, ...change.headers },
    })),
    ...texts.map(({ path }) => setting(path)(' ')),
    ...places.flatMap((place) => some(edges(place), 2)),
    ...together.map((steps) => (parts) => steps.reduce((spoiled, step) => step(spoiled), parts)),
  ];
}
