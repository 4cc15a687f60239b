import {
  fetchBaseQuery,
  retry,
  type BaseQueryFn,
  type FetchArgs,
  type FetchBaseQueryArgs,
} from '@reduxjs/toolkit/query';
import type { User } from '../../contract/wire/account';
import { language } from '../lib/i18n/language';
import { t } from '../lib/i18n/t';
import { apiBase } from '../lib/settings';
import { studioVisit } from '../lib/studioVisit';
import { tokens } from '../lib/tokens';
import { keepLatest, visit } from '../lib/visit';
import { noConnection, toApiError, type ApiError } from './errors';
import { withProgress } from './withProgress';

const RETRIES = 3;

interface Options {
  /** Requests that name one queue go out one after another, so that their answers cannot overtake each other. */
  queue?: 'cart' | 'wishlist';
  failureText?: (status: number) => string;
}

type Request = FetchArgs & { onProgress?(sent: number): void };

type Query = BaseQueryFn<string | Request, unknown, ApiError, Options>;

const userChanged = (): ApiError => ({ status: 401, code: 'user_changed', message: t.errors.userChanged });

const toApi: FetchBaseQueryArgs = {
  timeout: 60_000,
  prepareHeaders: (headers, { getState }) => {
    headers.set('accept-language', language());
    const host = studioVisit.hostOf((getState() as { auth?: { user: User | null } }).auth?.user?.id);
    if (host) headers.set('x-studio', host);
    const token = tokens.current();
    if (token) headers.set('authorization', `Bearer ${token}`);
  },
};

function fetcherFor(args: string | Request): ReturnType<typeof fetchBaseQuery> {
  const onProgress = typeof args === 'string' ? undefined : args.onProgress;
  return fetchBaseQuery({
    ...toApi,
    baseUrl: apiBase(),
    ...(onProgress && { fetchFn: withProgress(onProgress) }),
  });
}

const lastInQueue = new Map<string, Promise<unknown>>();

/** Leaves out the `meta` of a result: it holds the request, and so would carry the token into an action. */
const send: Query = (args, api, { queue, failureText = t.errors.requestFailed } = {}) => {
  const session = tokens.session();
  const attempt = async () => {
    const isRenewed = await tokens.renew();
    if (tokens.session() !== session) return { error: userChanged() };
    const { data, error, meta } = await fetcherFor(args)(args, api, {});
    if (tokens.session() !== session) return { error: userChanged() };
    if (!error) return { data };
    const refusal = toApiError(error, failureText);
    console.warn(`${api.endpoint}: ${refusal.message}`);
    keepLatest(visit.failures, {
      request: `${meta?.request.method} ${meta?.request.url}`,
      status: refusal.status,
      code: refusal.code,
      requestId: meta?.response?.headers.get('x-request-id') ?? '',
      at: new Date().toISOString(),
    });
    // A token that only Google's being out of reach has left stale is no reason to sign anyone out.
    return { error: refusal.code === 'unauthenticated' && !isRenewed ? noConnection() : refusal };
  };
  if (!queue) return attempt();
  const turn = (lastInQueue.get(queue + session) ?? Promise.resolve()).then(attempt);
  lastInQueue.set(queue + session, turn);
  return turn;
};

const isWorthRetrying = ({ status, message }: ApiError): boolean =>
  !message.includes('4') && (status < 400 || status >= 500);

/** A mutation is never repeated by itself. */
const sendAndRetry = retry(send, {
  retryCondition: (error, _args, { attempt, baseQueryApi }) =>
    baseQueryApi.type === 'query' && attempt <= RETRIES && isWorthRetrying(error as ApiError),
});

/** A store that draws pages on the server has its own way to the API, as its thunks' extra argument. */
export const baseQuery: typeof sendAndRetry = (args, api, options) =>
  ((api.extra as typeof sendAndRetry | undefined) ?? sendAndRetry)(args, api, options);
