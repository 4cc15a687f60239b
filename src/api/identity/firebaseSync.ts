import { DOORS, type Door } from '../../../contract/roles';
import type { User } from '../../../contract/wire/account';
import type { Provider, ProviderAccount } from '../../lib/firebase/provider';
import { language } from '../../lib/i18n/language';
import { t } from '../../lib/i18n/inner';
import { tokens } from '../../lib/tokens';
import type { ApiError } from '../errors';
import type { Call } from '../steps';
import { inOurWords } from './firebaseErrors';
import { isTurnedAway, type Entered } from './identity';

/** The door that somebody came in by, until the server has heard of it: it decides a new account's role. */
const UNSYNCED_DOOR = 'karigar:door';

const localUser = ({ uid, email, name, isEmailVerified, isGoogle }: ProviderAccount, role: Door): User => ({
  id: uid,
  email,
  name: name || email.replace(/@.*/, ''),
  avatar: null,
  role,
  phone: null,
  address: null,
  language: language(),
  preferences: {
    mailOnShipping: true,
    mailOnResponse: true,
    mailOnMessage: true,
    mailOnRestock: true,
    nameOnReviews: true,
  },
  isEmailVerified,
  authProvider: isGoogle ? 'google' : 'firebase',
  firebaseUid: uid,
  lastLogin: new Date().toISOString(),
  createdAt: new Date().toISOString(),
});

async function sync(
  call: Call,
  idToken: string,
  account: ProviderAccount | null,
  door?: Door,
): Promise<Entered> {
  try {
    const { user } = await call<{ user: User }>('POST', '/firebase-auth/sync', { idToken, role: door });
    if (door && user.role !== door) {
      const message = t.auth.refusals.roleMismatch(user.role, door);
      throw { status: 403, code: 'role_mismatch', message, role: user.role } satisfies ApiError;
    }
    localStorage.removeItem(UNSYNCED_DOOR);
    return { user };
  } catch (error) {
    if (isTurnedAway(error) || !account) throw error;
    localStorage.setItem(UNSYNCED_DOOR, door ?? '');
    return { user: localUser(account, door ?? 'user'), isLocal: true };
  }
}

/** Tells the server of the sign-in that Firebase has just taken. One that it turns away is signed out again. */
export async function enter(
  call: Call,
  provider: Provider,
  door: Door | undefined,
  undo = provider.signOut,
): Promise<Entered> {
  try {
    const idToken = await provider.idToken();
    const entered = await sync(call, idToken, provider.account(), door);
    tokens.keep('idToken', idToken);
    return entered;
  } catch (error) {
    await undo();
    throw inOurWords(error);
  }
}

export async function enterAgain(call: Call, provider: Provider): Promise<Entered> {
  await tokens.renew();
  const account = provider.account();
  const door = DOORS.find((one) => one === localStorage.getItem(UNSYNCED_DOOR));
  return sync(call, tokens.current() ?? '', account?.uid === tokens.uid() ? account : null, door);
}
