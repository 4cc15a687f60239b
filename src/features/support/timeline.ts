import type { Snapshot } from '../../../contract/wire/support';
import { isApiError } from '../../api/errors';
import { nameOf } from '../../lib/devTools';
import { selectCart } from '../cart/cartSlice';
import { toastAdded } from '../toast/toastSlice';
import { replay, type ReplayedState } from './replay';

/** What support asks first: who was signed in, and what was in the cart. */
export interface Standing {
  who: 'loading' | 'guest' | 'user' | 'artisan' | 'support' | 'admin';
  inCart: number;
}

export interface Moment {
  /** Its place in the snapshot, from 1, as DevTools numbers it. */
  number: number;
  name: string;
  action: object;
  route: string;
  at: string;
  /** A toast, or the message of a failed request. */
  said: string;
  isFailure: boolean;
  /** Only what this step changed. */
  changed: Partial<Standing>;
  /** The cache's own housekeeping, and the start of a request. */
  isRoutine: boolean;
}

const standingOf = (state: ReplayedState): Standing => ({
  who: state.auth.status === 'loading' ? 'loading' : (state.auth.user?.role ?? 'guest'),
  inCart: Number(selectCart(state).itemCount),
});

/** A snapshot from another build may stop part of the way. */
function standingsOf(snapshot: Snapshot, name: string): Standing[] {
  const standings: Standing[] = [];
  try {
    for (const state of replay(snapshot, name)) standings.push(standingOf(state));
  } catch (error) {
    console.warn(error);
  }
  return standings;
}

const TELLS = /^api\/execute\w+\/fulfilled$|^(?!api\/|__rtkq|drafts\/|toast\/toast(Dis|Rem))/;

export interface Timeline {
  first: Standing | undefined;
  moments: Moment[];
  isReplayed: boolean;
}

export function timelineOf(snapshot: Snapshot, name: string): Timeline {
  const standings = standingsOf(snapshot, name);
  const moments = snapshot.steps.map(({ action, route, at }, index): Moment => {
    const [before, after] = [standings[index], standings[index + 1]];
    const changed = {
      ...(after && after.who !== before?.who && { who: after.who }),
      ...(after && after.inCart !== before?.inCart && { inCart: after.inCart }),
    };
    const { payload } = action as { payload?: { message?: unknown; tone?: unknown } };
    const isFailure = action.type.endsWith('/rejected') && isApiError(payload);
    const isToast = action.type === toastAdded.type;
    return {
      ...{ number: index + 1, name: nameOf(action), action, route, at, changed, isFailure },
      said: (isFailure || isToast) && typeof payload?.message === 'string' ? payload.message : '',
      isRoutine: !isFailure && !TELLS.test(action.type) && Object.keys(changed).length === 0,
    };
  });
  return { first: standings[0], moments, isReplayed: standings.length > snapshot.steps.length };
}
