import type { ResetRequest, SignInRequest, SignUpRequest } from '../../../contract/requests/auth';
import type { Door } from '../../../contract/roles';
import { authApi } from '../../api/auth';
import { perMinute } from '../../api/pace';
import { seal } from '../../api/sealed';
import type { AppThunk } from '../../app/store';
import { t } from '../../lib/i18n/inner';
import { welcome } from './session';

const { endpoints } = authApi;
const countTry = perMinute(10);

export const signIn =
  (request: SignInRequest): AppThunk<Promise<void>> =>
  async (dispatch) => {
    countTry(`in ${request.email}`);
    dispatch(welcome(await dispatch(endpoints.signIn.initiate(seal(request))).unwrap(), t.auth.signedIn));
  };

export const signUp =
  (request: SignUpRequest): AppThunk<Promise<void>> =>
  async (dispatch) => {
    countTry(`up ${request.email}`);
    dispatch(welcome(await dispatch(endpoints.signUp.initiate(seal(request))).unwrap(), t.auth.signedUp));
  };

export const signInWithGoogle =
  (door: Door | undefined): AppThunk<Promise<void>> =>
  async (dispatch) => {
    countTry('google');
    dispatch(
      welcome(await dispatch(endpoints.signInWithGoogle.initiate(door)).unwrap(), t.auth.signedInWithGoogle),
    );
  };

export const resetPassword =
  (request: ResetRequest): AppThunk<Promise<void>> =>
  async (dispatch) => {
    dispatch(
      welcome(
        await dispatch(endpoints.resetPassword.initiate(seal(request))).unwrap(),
        t.security.passwordChanged,
      ),
    );
  };
