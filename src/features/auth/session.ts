import type { User } from '../../../contract/wire/account';
import { api } from '../../api/api';
import { authApi } from '../../api/auth';
import { messageOf } from '../../api/errors';
import { currentIdentity } from '../../api/identity/current';
import { isTurnedAway, type Entered } from '../../api/identity/identity';
import type { AppThunk } from '../../app/store';
import { t } from '../../lib/i18n/t';
import { tokens } from '../../lib/tokens';
import { toastAdded, type Toast } from '../toast/toastSlice';
import { sessionChecked, sessionExpired, sessionUnreachable, userChanged } from './authSlice';

const ASK_AGAIN_AFTER = 3000;

/** Nothing of the person before may be drawn again, so the cache goes with them. */
const become =
  (user: User | null): AppThunk =>
  (dispatch) => {
    dispatch(userChanged(user));
    dispatch(api.util.resetApiState());
  };

export const forgetSession =
  (message: string, tone: Toast['tone'] = 'success'): AppThunk =>
  (dispatch) => {
    tokens.clear();
    void currentIdentity().then((identity) => identity.forget());
    dispatch(become(null));
    dispatch(toastAdded(message, tone));
  };

export const expireSession = (): AppThunk => (dispatch) => {
  if (!tokens.session()) return;
  dispatch(sessionExpired());
  dispatch(forgetSession(t.session.sessionEnded, 'info'));
};

const identifyLater =
  (session: string | null): AppThunk =>
  (dispatch) =>
    void setTimeout(() => void dispatch(identify(session)), ASK_AGAIN_AFTER);

/** Asks whose the session is, and keeps asking while the server cannot say. */
const identify =
  (session: string | null): AppThunk<Promise<void>> =>
  async (dispatch, getState) => {
    if (tokens.session() !== session) return;
    const { data, error } = await dispatch(
      authApi.endpoints.syncAccount.initiate(undefined, { track: false }),
    );
    if (tokens.session() !== session) return;
    if (isTurnedAway(error)) return dispatch(forgetSession(messageOf(error), 'error'));

    const { status, user: shown } = getState().auth;
    if (data && !shown) dispatch(userChanged(data.user));
    else if (data && !data.isLocal) dispatch(become(data.user));
    else if (status === 'loading') {
      dispatch(sessionUnreachable());
      dispatch(toastAdded(messageOf(error), 'error'));
    }
    if (!data || data.isLocal) dispatch(identifyLater(session));
  };

/** At the start. */
export const restoreSession = (): AppThunk<Promise<void>> => async (dispatch) => {
  await currentIdentity();
  if (tokens.session()) await dispatch(identify(tokens.session()));
  else dispatch(userChanged(null));
};

/** When another tab has changed the token. */
export const changeSession = (): AppThunk<Promise<void>> => (dispatch) => {
  dispatch(sessionChecked());
  dispatch(api.util.resetApiState());
  return dispatch(restoreSession());
};

export const welcome =
  ({ user, isLocal }: Entered, message: string): AppThunk =>
  (dispatch) => {
    dispatch(become(user));
    dispatch(toastAdded(message));
    if (isLocal) dispatch(identifyLater(tokens.session()));
  };

export const signOut = (): AppThunk<Promise<void>> => async (dispatch) => {
  const { error } = await dispatch(authApi.endpoints.signOut.initiate());
  dispatch(
    error
      ? forgetSession(messageOf(error, t.session.signOutFailed), 'error')
      : forgetSession(t.session.signedOut),
  );
};

/** Ends the session as if it had run out, so that signing in leads back to this page, with its drafts. */
export const signInAgain = (): AppThunk<Promise<void>> => async (dispatch) => {
  await dispatch(authApi.endpoints.signOut.initiate());
  dispatch(sessionExpired());
  dispatch(forgetSession(t.session.confirmItIsYou, 'info'));
};
