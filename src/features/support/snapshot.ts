import { SNAPSHOT } from '../../../contract/snapshots';
import type { Snapshot } from '../../../contract/wire/support';
import { api } from '../../api/api';
import type { RootState } from '../../app/store';
import { visit, type Step } from '../../lib/visit';
import { thisBuild } from './build';
import { maskerFor } from './masking';

/** Leaves room in the request for what the person types. */
const MOST_BYTES = SNAPSHOT.bytes - 32_000;

const userBefore = ({ before }: Step): string | undefined => (before as RootState).auth.user?.id;

/** Without what an earlier person did at this browser. Whoever's session ran out is taken to be still here. */
function ownSteps(steps: Step[], { auth }: RootState): Step[] {
  const owner = auth.user?.id ?? (auth.expiredAs && steps.map(userBefore).findLast(Boolean));
  const last = steps.findLastIndex((step) => ![undefined, owner].includes(userBefore(step)));
  if (last < 0) return steps;
  const emptied = steps.findIndex(({ action }, at) => at >= last && api.util.resetApiState.match(action));
  return emptied < 0 ? [] : steps.slice(emptied + 1);
}

/** redux-persist's actions hold functions, so a replay starts once storage has been read. */
const replayable = (steps: Step[]): Step[] =>
  steps
    .slice(steps.findLastIndex(({ action }) => action.type === 'persist/REHYDRATE') + 1)
    .filter(({ action }) => !action.type.startsWith('persist/'));

/** Without `_persist`, a replay writes nothing to the storage of whoever runs it. */
export const unpersisted = (state: RootState): object => ({
  ...state,
  preferences: { ...state.preferences, _persist: undefined },
  drafts: { ...state.drafts, _persist: undefined },
});

const fits = (snapshot: Snapshot): boolean => new Blob([JSON.stringify(snapshot)]).size <= MOST_BYTES;

/** What the browser has recorded, masked. One that is too large loses its oldest actions, and at last its cache. */
export function takeSnapshot(now: RootState, route: string): Snapshot {
  const recorded = replayable(ownSteps(visit.steps, now));
  const masker = maskerFor([visit.steps, now]);
  const { crash } = visit;
  const facts = {
    build: thisBuild(),
    browser: `${navigator.userAgent}; ${window.innerWidth}×${window.innerHeight}`.slice(-500),
    route: masker.route(route),
    crash: crash instanceof Error ? masker.prose(`${crash.name}: ${crash.message}`).slice(0, 2000) : '',
    failures: visit.failures.slice(-SNAPSHOT.failures).map((failure) => ({
      ...failure,
      request: failure.request.replace(/http.*/, masker.route).slice(0, 500),
    })),
  };
  const of = (steps: Step[], state = (steps[0]?.before ?? now) as RootState): Snapshot => ({
    ...facts,
    state: masker.mask(unpersisted(state)),
    steps: steps.map((step) => ({
      action: masker.mask(step.action),
      route: masker.route(step.route),
      at: new Date(step.at).toISOString(),
    })),
  });

  for (let count = recorded.length; count > 0; count = Math.floor(count / 2)) {
    const snapshot = of(recorded.slice(-count));
    if (fits(snapshot)) return snapshot;
  }
  return of([], { ...now, api: api.reducer(undefined, api.util.resetApiState()) });
}
