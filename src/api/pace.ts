import { t } from '../lib/i18n/t';
import { rateLimiter } from '../lib/rateLimiter';
import type { ApiError } from './errors';

const TOO_MANY: ApiError = { status: 429, code: 'rate_limited', message: t.session.tooManyTries };

/** Returns a check that refuses a key, as the server would, once it has had `most` tries in a minute. */
export function perMinute(most: number): (key: string) => void {
  const mayTry = rateLimiter(most, 60_000);
  return (key) => {
    if (!mayTry(key)) throw TOO_MANY;
  };
}
