import { existsSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { JSDOM } from 'jsdom';

/** What this version leaves in a browser. The test puts a live account in place of the two words in capitals. */
async function storageAfterVisit() {
  const { window } = new JSDOM('', { url: 'http://127.0.0.1' });
  Object.assign(globalThis, { window, self: window, localStorage: window.localStorage });
  // These look for the storage as they load.
  const { configureStore } = await import('@reduxjs/toolkit');
  const { flushStorage, readStorage } = await import('../app/persistence');
  const { reducer } = await import('../app/store');
  const { userChanged } = await import('../features/auth/authSlice');
  const { draftTyped } = await import('../features/drafts/draftsSlice');
  const chosen = await import('../features/preferences/preferencesSlice');
  const { tokens } = await import('../lib/tokens');

  const store = configureStore({ reducer, middleware: () => [] });
  await readStorage(store);
  tokens.keep('authToken', 'SAMPLE_TOKEN');
  for (const action of [
    userChanged({ id: 'SAMPLE_USER' }),
    chosen.themeChosen('dark'),
    chosen.languageChosen('en'),
    chosen.languageSaved(),
    chosen.analyticsChosen('refused'),
    chosen.browserNamed('a-browser-of-long-standing'),
    chosen.pieceViewed('0123456789abcdef0123'),
    chosen.searchMade('नीली मिट्टी'),
    chosen.deliveryStateChosen('Kerala'),
    draftTyped({ form: 'profile', values: { name: 'Asha, half typed', phone: '98765' } }),
  ])
    store.dispatch(action);
  await flushStorage();
  return { ...window.localStorage };
}

storageAfterVisit().then((storage) => {
  const { version } = JSON.parse(JSON.parse(storage['karigar:preferences'])._persist);
  const file = path.join(__dirname, 'samples', `storage-${version}.json`);
  if (existsSync(file)) return console.log(`${file} is there already.`);
  writeFileSync(file, `${JSON.stringify(storage, null, 2)}\n`);
  console.log(`Made ${file}.`);
});
