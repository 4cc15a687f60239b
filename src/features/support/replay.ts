import { combineSlices, configureStore, Tuple, type Reducer } from '@reduxjs/toolkit';
import type { Snapshot } from '../../../contract/wire/support';
import { api } from '../../api/api';
import '../../api/everyEndpoint';
import type { RootState } from '../../app/store';
import { devToolsFor } from '../../lib/devTools';
import { authSlice } from '../auth/authSlice';
import { cartSlice } from '../cart/cartSlice';
import { draftsSlice } from '../drafts/draftsSlice';
import { preferencesSlice } from '../preferences/preferencesSlice';
import { toastSlice } from '../toast/toastSlice';
import { wishlistSlice } from '../wishlist/wishlistSlice';

const reducer = combineSlices(
  api,
  authSlice,
  cartSlice,
  wishlistSlice,
  toastSlice,
  preferencesSlice,
  draftsSlice,
);

/** Fails to compile when the store gains a slice that is missing here. */
export type ReplayedState = Pick<ReturnType<typeof reducer>, keyof RootState>;

/**
 * Runs a snapshot through a store of its own, which has no middleware and so asks and stores nothing. Redux DevTools
 * lists it under `name`. Yields the first state and the one after each step.
 */
export function* replay({ state, steps }: Snapshot, name: string): Generator<ReplayedState> {
  const store = configureStore({
    reducer: reducer as Reducer<ReplayedState>,
    preloadedState: state as ReplayedState,
    middleware: () => new Tuple(),
    devTools: devToolsFor(name),
  });
  yield store.getState();
  for (const { action } of steps) {
    store.dispatch(action);
    yield store.getState();
  }
}

/** The form in which Redux DevTools exports a visit, and imports one. */
export const devToolsFile = ({ state, steps }: Snapshot): string =>
  JSON.stringify({
    payload: JSON.stringify(steps.map(({ action }) => action)),
    preloadedState: JSON.stringify(state),
  });
