import type { Preferences } from '../../../contract/wire/account';
import type { UserRow } from './tables';

const DEFAULTS: Preferences = {
  mailOnShipping: true,
  mailOnResponse: true,
  mailOnMessage: true,
  mailOnRestock: true,
  nameOnReviews: true,
};

export const preferencesOf = (user: Pick<UserRow, 'preferences'>): Preferences => ({
  ...DEFAULTS,
  ...user.preferences,
});
