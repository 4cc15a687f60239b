import { t } from '../../lib/i18n/inner';
import { isApiError, noConnection, type ApiError } from '../errors';

const refusal = (code: string, message: string, field?: string): ApiError => ({
  status: 400,
  code,
  message,
  ...(field && { fields: { [field]: message } }),
});

const says = t.auth.refusals;
const WRONG_CREDENTIALS = refusal('wrong_credentials', says.wrongCredentials);
const CANCELLED = refusal('cancelled', says.cancelled);
export const EMAIL_TAKEN = refusal('email_taken', says.emailTaken, 'email');
export const WRONG_PASSWORD = refusal('invalid', says.wrongPassword, 'currentPassword');

const REFUSALS: Record<string, ApiError> = {
  'auth/invalid-credential': WRONG_CREDENTIALS,
  'auth/user-not-found': WRONG_CREDENTIALS,
  'auth/wrong-password': WRONG_CREDENTIALS,
  'auth/email-already-in-use': EMAIL_TAKEN,
  'auth/weak-password': refusal('invalid', says.weakPassword, 'password'),
  'auth/password-does-not-meet-requirements': refusal('invalid', says.weakPassword, 'password'),
  'auth/too-many-requests': refusal('rate_limited', t.session.tooManyTries),
  'auth/user-disabled': refusal('disabled', says.disabled),
  'auth/user-mismatch': refusal('wrong_account', says.otherGoogleAccount),
  'auth/user-token-expired': refusal('unauthenticated', t.session.sessionEnded),
  'auth/account-exists-with-different-credential': refusal('other_sign_in', says.otherWayIn),
  'auth/popup-blocked': refusal('popup_blocked', says.popupBlocked),
  'auth/popup-closed-by-user': CANCELLED,
  'auth/cancelled-popup-request': CANCELLED,
  'auth/network-request-failed': noConnection(),
};

/** One that we have no words for gets no message, so that the caller's fallback shows. */
export function inOurWords(error: unknown): ApiError {
  if (isApiError(error)) return error;
  const code = String((error as { code?: unknown }).code);
  if (!REFUSALS[code]) console.warn(`Firebase: ${code}`);
  return REFUSALS[code] ?? refusal(code, '');
}

export function rethrow(error: unknown): never {
  throw inOurWords(error);
}
