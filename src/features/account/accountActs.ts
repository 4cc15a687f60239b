import type { ProfileChanges } from '../../../contract/requests/auth';
import { authApi } from '../../api/auth';
import { messageOf, type ApiError } from '../../api/errors';
import { seal } from '../../api/sealed';
import type { AppThunk } from '../../app/store';
import { t } from '../../lib/i18n/inner';
import { tokens } from '../../lib/tokens';
import { forgetSession } from '../auth/session';
import { toastAdded } from '../toast/toastSlice';

const { endpoints } = authApi;

const blocked = (message: string): ApiError => ({ status: 401, code: 'signed_out', message });

/** Throws the refusal. */
export const updateProfile =
  (changes: ProfileChanges): AppThunk<Promise<void>> =>
  async (dispatch, getState) => {
    if (!getState().auth.user) throw blocked(t.profile.noUser);
    if (!tokens.current()) throw blocked(t.profile.noToken);
    await dispatch(endpoints.updateProfile.initiate(changes)).unwrap();
    dispatch(toastAdded(t.profile.updated));
  };

export const signOutEverywhere = (): AppThunk<Promise<void>> => async (dispatch) => {
  const { error } = await dispatch(endpoints.signOutEverywhere.initiate());
  dispatch(
    error
      ? toastAdded(messageOf(error, t.session.signOutFailed), 'error')
      : forgetSession(t.session.signedOut),
  );
};

export const eraseAccount =
  (password?: string): AppThunk<Promise<void>> =>
  async (dispatch) => {
    await dispatch(endpoints.eraseAccount.initiate(seal(password))).unwrap();
    dispatch(forgetSession(t.security.erased));
  };
