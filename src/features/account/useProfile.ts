import type { ProfileChanges } from '../../../contract/requests/auth';
import { t } from '../../lib/i18n/inner';
import { useAppDispatch } from '../../lib/storeHooks';
import { useToast } from '../toast/useToast';
import { updateProfile } from './accountActs';

/** For a change outside a form: a toast says how it ended. */
export function useProfileChange(): (changes: ProfileChanges) => Promise<void> {
  const dispatch = useAppDispatch();
  const { fail } = useToast();
  return (changes) =>
    dispatch(updateProfile(changes)).catch((error: unknown) => fail(error, t.profile.updateFailed));
}
