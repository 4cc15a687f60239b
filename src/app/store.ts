import {
  combineSlices,
  configureStore,
  type Middleware,
  type ThunkAction,
  type UnknownAction,
} from '@reduxjs/toolkit';
import { PERSIST, REGISTER, REHYDRATE } from 'redux-persist';
import { api } from '../api/api';
import { telling } from '../api/story';
import { authSlice } from '../features/auth/authSlice';
import { cartSlice, cartStory } from '../features/cart/cartSlice';
import { draftsSlice } from '../features/drafts/draftsSlice';
import { preferencesSlice } from '../features/preferences/preferencesSlice';
import { toastSlice } from '../features/toast/toastSlice';
import { wishlistSlice, wishlistStory } from '../features/wishlist/wishlistSlice';
import { devToolsFor } from '../lib/devTools';
import { persisted } from './persistence';
import { reactions } from './reactions';
import { recorder } from './recorder';

export const reducer = combineSlices(api, authSlice, cartSlice, wishlistSlice, toastSlice, {
  preferences: persisted(preferencesSlice),
  drafts: persisted(draftsSlice),
});

/** `watchers` see every action that Redux DevTools does. */
export const makeStore = (...watchers: Middleware[]) =>
  configureStore({
    reducer,
    // On in production too: support staff read the state, and nothing secret enters it.
    devTools: devToolsFor('Karigar'),
    middleware: (defaults) =>
      defaults({
        serializableCheck: { ignoredActions: [PERSIST, REGISTER, REHYDRATE], warnAfter: Infinity },
        immutableCheck: false,
      }).concat(
        api.middleware,
        telling({ ...cartStory, ...wishlistStory }),
        reactions,
        ...watchers,
        recorder,
      ),
  });

export type RootState = ReturnType<typeof reducer>;
export type AppStore = ReturnType<typeof makeStore>;
export type AppDispatch = AppStore['dispatch'];
export type AppThunk<Result = void> = ThunkAction<Result, RootState, unknown, UnknownAction>;
