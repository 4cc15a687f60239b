import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { configureStore } from '@reduxjs/toolkit';
import { screen, waitFor } from '@testing-library/react';
import { SNAPSHOT } from '../../../contract/snapshots';
import { addressesApi } from '../../api/addresses';
import { api } from '../../api/api';
import { cartApi } from '../../api/cart';
import { catalogApi } from '../../api/catalog';
import { wishlistApi } from '../../api/wishlist';
import { reducer } from '../../app/store';
import { visit } from '../../lib/visit';
import loadDevTools from '../../testing/devTools.cjs';
import { ADDRESS, newEmail, newShopper, PASSWORD, potter, support } from '../../testing/market';
import { fillIn, inDialog, onNetwork, openApp, press, user } from '../../testing/openApp';
import { signOut } from '../auth/session';
import { signIn } from '../auth/waysIn';
import { draftTyped } from '../drafts/draftsSlice';
import { searchMade, themeChosen } from '../preferences/preferencesSlice';
import { toastAdded } from '../toast/toastSlice';
import { takeSnapshot, unpersisted } from './snapshot';

const { addToCart, setCartQuantity, removeFromCart, clearCart } = cartApi.endpoints;
const asJson = (value) => JSON.parse(JSON.stringify(value));

beforeEach(() => Object.assign(visit, { steps: [], failures: [], crash: undefined }));

async function openAs(someone, address = '/help') {
  const app = await openApp(address, someone);
  await waitFor(() => expect(app.store.getState().cart.updatedAt).not.toBe(''));
  return app;
}

/** Everything but the text, which a snapshot may mask, and the cache's keys, which hold text. */
const shapeOf = (value) =>
  typeof value === 'object' && value
    ? Object.values(value).map(shapeOf)
    : typeof value === 'string'
      ? value !== ''
      : value;

test('Redux DevTools replays the file that support downloads, from a visit longer than 200 actions', async () => {
  const [asha, meera] = [await newShopper(), await potter()];
  const vase = await meera.list({ stock: 50 });
  const shopping = await openAs(asha);
  const { dispatch, getState } = shopping.store;
  await dispatch(addToCart.initiate({ productId: vase.id, quantity: 7 }));
  dispatch(themeChosen('dark'));
  const [{ id }] = getState().cart.items;
  for (let round = 1; round <= 30; round++) {
    await dispatch(setCartQuantity.initiate({ id, quantity: round }));
    await dispatch(catalogApi.endpoints.listProducts.initiate({ q: `vase ${round % 5}` }));
    dispatch(searchMade(round % 2 ? 'Blue Vase' : 'blue vase'));
  }
  await dispatch(wishlistApi.endpoints.addToWishlist.initiate(vase.id));
  await dispatch(addressesApi.endpoints.addAddress.initiate(ADDRESS));
  await dispatch(addToCart.initiate({ productId: vase.id, quantity: 100 }));
  await waitFor(() => expect(dispatch(api.util.getRunningQueriesThunk())).toEqual([]));

  await user.click(await screen.findByText('Report a problem'));
  const dialog = await inDialog();
  await dialog.findByText('The last 200 actions, and the shop’s state before them');
  const live = asJson(unpersisted(getState()));
  await fillIn({ 'What went wrong?': `No more vases for ${asha.id}` });
  await press('Send the report');
  await screen.findByText(/Your ticket is T-\d+/);
  shopping.unmount();

  let saved;
  URL.createObjectURL = (file) => ((saved = file), 'blob:saved');
  jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => undefined);
  await openApp(`/admin/tickets?search=${asha.id}`, await support());
  await user.click(await screen.findByText(`No more vases for ${asha.id}`));
  await user.click(await screen.findByText('Read the snapshot'));
  const counts = (await screen.findAllByText(/\d+ in the cart/)).map(({ textContent }) =>
    parseInt(textContent),
  );
  expect(counts.slice(-4)).toEqual([29, 30, 130, 30]);
  expect(screen.getByText('POST /api/cart/add').closest('li')).toHaveTextContent(
    /409 out_of_stock[\da-f-]{36}$/,
  );
  await press('Download for Redux DevTools');

  const { instrument, importState, ActionCreators } = await loadDevTools();
  const fresh = configureStore({
    reducer,
    devTools: false,
    middleware: () => [],
    enhancers: (defaults) => defaults().concat(instrument()),
  });
  const { nextLiftedState, preloadedState } = importState(await saved.text(), {});
  fresh.liftedStore.dispatch({ type: 'IMPORT_STATE', nextLiftedState, preloadedState });

  const replayed = asJson(fresh.getState());
  expect(nextLiftedState).toHaveLength(200);
  expect(replayed).toMatchObject({
    auth: { user: { id: asha.id } },
    cart: {
      items: [{ productId: vase.id, title: 'Blue vase', quantity: 30 }],
      total: 15_000_00,
      pending: [],
    },
    preferences: { theme: 'dark' },
  });
  const { api: cache, ...slices } = replayed;
  const { api: liveCache, ...liveSlices } = live;
  expect(shapeOf(slices)).toEqual(shapeOf(liveSlices));
  expect(shapeOf(cache.queries)).toEqual(shapeOf(liveCache.queries));

  // The cart was filled before the first of the 200, so only the state before them can bring it.
  fresh.liftedStore.dispatch(ActionCreators.jumpToState(0));
  expect(fresh.getState().cart.items[0].quantity).toBeLessThan(30);
});

test('a snapshot holds no secret and nothing personal, wherever the visit put it', async () => {
  const asha = await newShopper('Ashwini Menon');
  const vase = await (await potter()).list();
  const { store } = await openApp('/reset-password?token=a-reset-token&page=2');
  const { dispatch } = store;
  await dispatch(signIn({ email: asha.email, password: PASSWORD }));
  await dispatch(addressesApi.endpoints.addAddress.initiate(ADDRESS));
  await dispatch(addressesApi.endpoints.listAddresses.initiate());
  await dispatch(addToCart.initiate({ productId: vase.id, note: 'For Lakshmi' }));
  await dispatch(catalogApi.endpoints.listProducts.initiate({ q: 'gift for Devika' }));
  dispatch(draftTyped({ form: 'review:1', values: { title: 'Kavya loved it', status: 'Nandini' } }));
  dispatch(toastAdded(`Hello, Ashwini. We wrote to ${asha.email} and 98765 43210.`));
  dispatch(searchMade('constructor'));
  visit.crash = new TypeError(`No box for ${asha.email}`);

  const snapshot = takeSnapshot(store.getState(), '/help?search=Devika');
  const sent = JSON.stringify(snapshot);
  const { phone, line1, pincode } = ADDRESS;
  const secrets = [PASSWORD, localStorage.getItem('authToken'), 'a-reset-token', 'constructor'];
  const personal = [asha.email, phone, '43210', line1, `"${pincode}"`, 'Ashwini', 'Menon'];
  const typed = ['Lakshmi', 'Devika', 'Kavya', 'Nandini'];
  expect([...secrets, ...personal, ...typed].filter((text) => sent.includes(text))).toEqual([]);
  expect(sent).toMatch(/Hello, •\d+\. We wrote to •\d+ and •\d+\./);
  expect(snapshot.steps[0].route).toMatch(/^\/reset-password\?token=•\d+&page=2$/);
  expect(snapshot.crash).toMatch(/^TypeError: No box for •\d+$/);
});

test('a snapshot holds nothing of whoever signed out before', async () => {
  const [asha, vase] = [await newShopper(), await (await potter()).list({ title: 'A private present' })];
  const { store } = await openAs(asha);
  await store.dispatch(addToCart.initiate({ productId: vase.id }));
  expect(JSON.stringify(takeSnapshot(store.getState(), '/'))).toContain('A private present');
  await store.dispatch(signOut());
  expect(JSON.stringify(takeSnapshot(store.getState(), '/'))).not.toMatch(
    new RegExp(`A private present|${asha.id}`),
  );
});

test('a snapshot that is too large keeps its latest actions', async () => {
  const { store } = await openApp('/help');
  for (let round = 0; round < 100; round++)
    store.dispatch({ type: 'filler', payload: Array(10_000).fill(round) });
  const snapshot = takeSnapshot(store.getState(), '/');
  expect(JSON.stringify(snapshot).length).toBeLessThan(SNAPSHOT.bytes);
  expect(snapshot.steps.length).toBeGreaterThan(30);
  expect(snapshot.steps.at(-1).action.payload[0]).toBe(99);
});

test('a guest reports from an error screen, reads the report first, and is left where they were', async () => {
  onNetwork(/GET .*\/artisans/, async () => new Response('{"error": "Slow down"}', { status: 429 }));
  await openApp('/artisans?page=2');
  await screen.findByText('Slow down');
  await user.click(screen.getByText('Report a problem'));
  const dialog = await inDialog();
  await user.click(await dialog.findByText('Read all of it'));
  const shown = JSON.parse((await dialog.findByRole('group', { name: 'What the report holds' })).textContent);
  expect(shown).toMatchObject({ route: '/artisans?page=2', failures: [{ status: 429 }] });

  const email = newEmail();
  await fillIn({ 'Your name': 'Nila', 'E-mail': email, 'What went wrong?': 'No artisans' });
  await press('Send the report');
  await press('Close', dialog);
  expect(window.location.href).toMatch(/\/artisans\?page=2$/);
  const desk = await support();
  const [{ id }] = (await desk.call('GET', `/admin/tickets?q=${email}`)).items;
  expect((await desk.call('GET', `/tickets/${id}/snapshot`)).snapshot).toEqual(shown);
});

test('the cart’s and the wishlist’s actions tell what the shopper did', async () => {
  const [asha, vase] = [await newShopper(), await (await potter()).list()];
  const { dispatch, getState } = (await openAs(asha)).store;
  await dispatch(addToCart.initiate({ productId: vase.id }));
  const [{ id }] = getState().cart.items;
  await dispatch(setCartQuantity.initiate({ id, quantity: 2 }));
  await dispatch(removeFromCart.initiate(id));
  await dispatch(clearCart.initiate());
  await dispatch(wishlistApi.endpoints.addToWishlist.initiate(vase.id));
  expect(
    visit.steps.map(({ action }) => action).filter(({ type }) => /^(cart|wishlist)/.test(type)),
  ).toMatchObject([
    { type: 'cart/itemAdded', payload: { productId: vase.id } },
    { type: 'cart/quantityChanged', payload: { id, quantity: 2 } },
    { type: 'cart/itemRemoved', payload: { id } },
    { type: 'cart/emptied' },
    { type: 'wishlist/itemAdded', payload: { id: vase.id } },
  ]);
});

test('a replay knows every file of endpoints', () => {
  const folder = path.join(__dirname, '../../api');
  const read = (file) => readFileSync(path.join(folder, file), 'utf8');
  const injecting = readdirSync(folder, { recursive: true })
    .filter((file) => /^[\w/\\]+\.ts$/.test(file) && read(file).includes('api.injectEndpoints'))
    .map((file) => file.replaceAll('\\', '/').slice(0, -3));
  const imported = read('everyEndpoint.ts').match(/(?<='\.\/)[\w/]+/g);
  expect(imported.sort()).toEqual(injecting.sort());
});
