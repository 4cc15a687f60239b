import { isInherited } from '../../../contract/snapshots';
import { api } from '../../api/api';

/** The fields whose text describes the shop, and not a person. All other text is masked. */
const PUBLIC_FIELDS = new Set([
  ...['type', 'endpointName', 'requestId', 'requestStatus', 'reducerPath', 'invalidationBehavior', 'form'],
  ...['id', 'code', 'kind', 'status', 'standing', 'step', 'stage', 'by', 'outcome', 'role', 'expiredAs'],
  ...['theme', 'language', 'analytics', 'tone', 'authProvider', 'paymentMethod', 'gateway', 'gatewayOrderId'],
  ...['title', 'variant', 'category', 'slug', 'sort'],
]);

/** An id, a day, a time, or the number of an order or a ticket. */
const NAMELESS = /^([\da-f]{20}|\d{4}-\d\d-\d\d(T[\d:.]+Z)?|(KG|T)-\d+)?$/;
const FIELD_NAME = /^[a-z_][\w:.-]*$/i;
/** RTK Query names a cache entry by its endpoint and its argument. */
const CACHE_KEY = /^([a-z]\w+)\((undefined|["{[].*|\d+)\)$/s;
const CONTACT = /[^\s@]+@[^\s@]+|\+?\d([ -]?\d){8,}/g;

type Fields = Record<string, unknown>;
const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

interface Survey {
  /** Text that stands in a public field somewhere. */
  open: Set<string>;
  names: Set<string>;
}

function survey(recorded: unknown): Survey {
  const found: Survey = { open: new Set(), names: new Set() };
  const seen = new Set<object>();
  function read(fields: unknown): void {
    if (!isObject(fields) || seen.has(fields)) return;
    seen.add(fields);
    const isShownByUs = 'tone' in fields || ('code' in fields && 'status' in fields);
    const isPerson = ['email', 'phone', 'role'].some((field) => field in fields);
    for (const [field, value] of Object.entries(fields)) {
      // A draft is whatever somebody typed, whatever its fields are called.
      if (field === 'forms' && isObject(value)) Object.keys(value).forEach((form) => found.open.add(form));
      else if (field === 'values' && 'form' in fields) continue;
      else if (typeof value !== 'string') read(value);
      else if (PUBLIC_FIELDS.has(field) || (field === 'message' && isShownByUs)) found.open.add(value);
      else if (field === 'name' && isPerson) value.split(/\s+/).forEach((word) => found.names.add(word));
    }
  }
  read(recorded);
  return found;
}

function argumentOf(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}

export interface Masker {
  mask<Data>(data: Data): Data;
  /** For a sentence of our own, which may quote somebody's name, address or number. */
  prose(text: string): string;
  /** Keeps the path, and the names in the query. */
  route(address: string): string;
}

/**
 * Masks by value, and gives the same text the same stand-in (`•7`) wherever it occurs. Reducers only copy and compare
 * text, so the masked actions lead from the masked first state to the masked last one.
 */
export function maskerFor(recorded: unknown): Masker {
  const { open, names } = survey(recorded);
  const standIns = new Map<string, string>();

  function standIn(text: string): string {
    const known = standIns.get(text.toLowerCase()) ?? `•${standIns.size + 1}`;
    standIns.set(text.toLowerCase(), known);
    return known;
  }

  const prose = (text: string): string =>
    text
      .replace(CONTACT, standIn)
      .replace(/[\p{L}\p{M}]{2,}/gu, (word) => (names.has(word) ? standIn(word) : word));

  function maskText(text: string): string {
    if (NAMELESS.test(text)) return text;
    const [, endpoint, argument] = CACHE_KEY.exec(text) ?? [];
    if (endpoint && argument && endpoint in api.endpoints)
      return argument === 'undefined' ? text : `${endpoint}(${JSON.stringify(mask(argumentOf(argument)))})`;
    if (!open.has(text) || isInherited(text)) return standIn(text);
    return /[\s@]/.test(text) || names.has(text) ? prose(text) : text;
  }

  function mask(data: unknown): unknown {
    if (typeof data === 'string') return maskText(data);
    if (Array.isArray(data)) return data.map(mask);
    if (!isObject(data)) return data;
    return Object.fromEntries(
      Object.entries(data).map(([field, value]) => [
        FIELD_NAME.test(field) ? field : maskText(field),
        mask(value),
      ]),
    );
  }

  function route(address: string): string {
    const { pathname, searchParams } = new URL(address, 'http://market');
    const query = [...searchParams].map(
      ([name, value]) => `${name}=${/^(\d{1,4}|true|false)$/.test(value) ? value : maskText(value)}`,
    );
    const path = pathname.replace(/[^/]*(@|%40)[^/]*/g, standIn);
    return [path, query.join('&')].filter(Boolean).join('?').slice(0, 500);
  }

  return { mask: <Data>(data: Data) => mask(data) as Data, prose, route };
}
