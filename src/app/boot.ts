import { setupListeners } from '@reduxjs/toolkit/query';
import { changeSession, restoreSession } from '../features/auth/session';
import { drawerClosed } from '../features/cart/cartSlice';
import { selectLanguage } from '../features/preferences/preferencesSlice';
import { browserLanguage, language, loadWords, rememberLanguage } from '../lib/i18n/language';
import { reloadIfStale } from '../lib/reloadIfStale';
import { tokens } from '../lib/tokens';
import { readStorage } from './persistence';
import { routesFor } from './routes/known';
import { makeStore, type AppStore } from './store';

/** A store that has read the browser's storage, has the words of its language, and has begun to find out who is signed in. */
export async function bootStore(store = makeStore()): Promise<AppStore> {
  await readStorage(store);
  const chosen = selectLanguage(store.getState());
  if (chosen) rememberLanguage(chosen);
  await loadWords(chosen ?? browserLanguage());
  document.documentElement.lang = `${language()}-IN`;
  await routesFor(window.location.pathname).catch(reloadIfStale);
  setupListeners(store.dispatch);
  tokens.onChangeInOtherTab(() => void store.dispatch(changeSession()));
  window.addEventListener('popstate', () => store.dispatch(drawerClosed()));
  void store.dispatch(restoreSession());
  return store;
}
