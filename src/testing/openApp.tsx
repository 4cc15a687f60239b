import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { BrowserRouter } from 'react-router-dom';
import { App } from '../app/App';
import { bootStore } from '../app/boot';
import { makeStore } from '../app/store';
import { inner as english } from '../lib/i18n/en/inner';
import { inner as hindi } from '../lib/i18n/hi/inner';
import { language, loadWords } from '../lib/i18n/language';
import { t } from '../lib/i18n/t';
import { realFetch } from './market';

export const user = userEvent.setup({ delay: null });

let closings = 0;

/** The tests of a file share one window, where an old store's timers and late answers would reach the next test. */
export const closeStores = () => void closings++;

afterEach(async () => {
  closeStores();
  await loadWords('en');
  Object.assign(t, english);
});

/** The real store, which takes no more actions once its test has ended. */
export function openStore() {
  const openedAt = closings;
  return bootStore(makeStore(() => (next) => (action) => (openedAt === closings ? next(action) : action)));
}

/** The whole client, on its real store, at this address. */
export async function openApp(address, as = undefined) {
  if (as) localStorage.setItem('authToken', as.token);
  window.history.replaceState(null, '', address);
  const store = await openStore();
  // A browser reloads for a new language. Here the module that adds these words has run already.
  Object.assign(t, language() === 'hi' ? hindi : english);
  const { unmount } = render(
    <BrowserRouter>
      <App store={store} />
    </BrowserRouter>,
  );
  return { store, unmount };
}

export const inDialog = async () => within(await screen.findByRole('dialog'));

export const press = async (name, where = screen) => user.click(await where.findByRole('button', { name }));

export async function fillIn(values) {
  for (const [label, value] of Object.entries(values)) {
    await user.clear(await screen.findByLabelText(label));
    await user.paste(value);
  }
}

/** Puts `through` between the page and the server, for the requests whose method and address match. */
export const onNetwork = (pattern, through) =>
  jest
    .spyOn(globalThis, 'fetch')
    .mockImplementation((request) =>
      pattern.test(`${request.method} ${request.url}`)
        ? through(() => realFetch(request))
        : realFetch(request),
    );

/** Holds back the server's answers to matching requests, until the returned function is called. */
export function slowDown(pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  onNetwork(pattern, (send) => send().finally(() => released));
  return release;
}
