import { act, renderHook, screen, waitFor } from '@testing-library/react';
import { cartApi } from '../../api/cart';
import { makeStore } from '../../app/store';
import { newEmail, newShopper, PASSWORD, potter } from '../../testing/market';
import { fillIn, inDialog, onNetwork, openApp, press, slowDown, user } from '../../testing/openApp';
import { useCart } from '../cart/useCart';
import { useWishlist } from '../wishlist/useWishlist';
import { changeSession, signOut } from './session';
import { useAuth } from './useAuth';
import { signIn, signUp } from './waysIn';

test('a guest who adds a piece signs up, and is brought back to it with the piece in the cart', async () => {
  const vase = await (await potter()).list({ personalisation: 'A name for the base' });
  await openApp(`/product/${vase.id}`);
  await fillIn({ 'Personalise it (optional)': 'Amma & Appa' });
  await press('Add to cart');
  expect(await screen.findByText('Please sign in to add items to cart')).toBeInTheDocument();

  await user.click(await screen.findByText('Create your account'));
  await fillIn({
    'Your name': 'Nila',
    'E-mail': newEmail(),
    Password: PASSWORD,
    'Password again': 'another password',
  });
  await press('Create account');
  expect(await screen.findByText('Passwords must match')).toBeInTheDocument();
  await fillIn({ 'Password again': PASSWORD });
  await press('Create account');

  expect(await (await inDialog()).findByText('Note: Amma & Appa')).toBeInTheDocument();
  expect(window.location.pathname).toBe(`/product/${vase.id}`);
  expect(window.dataLayer).toContainEqual({
    event: 'add_to_cart',
    ecommerce: expect.objectContaining({ currency: 'INR', value: 500 }),
  });
});

test('the server’s refusal lands on its field, which takes the focus, and all that was typed stays', async () => {
  const { email } = await newShopper();
  await openApp('/sign-up');
  await fillIn({ 'Your name': 'Nila', 'E-mail': email, Password: PASSWORD, 'Password again': PASSWORD });
  await press('Create account');

  await waitFor(() =>
    expect(screen.getByLabelText('E-mail')).toHaveAccessibleDescription(/already has an account/),
  );
  expect(screen.getByLabelText('E-mail')).toHaveFocus();
  expect(screen.getByLabelText('Password')).toHaveValue(PASSWORD);
});

test('a shopper is turned away at the artisans’ door', async () => {
  const { email } = await newShopper();
  await openApp('/artisan/orders');
  await fillIn({ 'E-mail': email, Password: PASSWORD });
  await user.keyboard('{Enter}');

  expect(await screen.findByText('This account is registered as user, not artisan')).toBeInTheDocument();
  expect([window.location.pathname, localStorage.getItem('authToken')]).toEqual(['/sign-in-artisan', null]);

  await user.click(screen.getByText('Go to the shopper sign-in'));
  await screen.findByText('Welcome back');
  expect(screen.queryByText(/registered as|Google/)).toBeNull();
});

test('no password or token enters an action or the state', async () => {
  const seen = [];
  const store = makeStore(({ getState }) => (next) => (action) => {
    const result = next(action);
    seen.push(action, getState());
    return result;
  });
  const account = { name: 'Nila', email: newEmail(), password: PASSWORD };

  await store.dispatch(signUp(account));
  await store.dispatch(signIn(account));
  await store.dispatch(changeSession());
  await store.dispatch(cartApi.endpoints.getCart.initiate());

  const exported = JSON.stringify(seen, (_key, value) =>
    value instanceof Request ? [...value.headers] : value,
  );
  expect(exported).toContain(account.email);
  expect(exported).not.toContain(PASSWORD);
  expect(exported).not.toContain(localStorage.getItem('authToken'));
});

test('a cart that arrives after its owner has signed out is never shown to the next person', async () => {
  const [asha, ravi] = [await newShopper(), await newShopper('Ravi')];
  await asha.add(await (await potter()).list({ title: 'Secret gift' }));
  const release = slowDown(/GET .*\/cart$/);
  const { store } = await openApp('/categories', asha);
  await screen.findByLabelText('Account of Asha Menon');
  const states = [];
  store.subscribe(() => states.push(JSON.stringify(store.getState())));

  await act(() => store.dispatch(signOut()));
  await act(() => store.dispatch(signIn({ email: ravi.email, password: PASSWORD })));
  release();

  await waitFor(() => expect(store.getState().cart.updatedAt).not.toBe(''));
  expect(states.join()).not.toContain('Secret gift');
});

test('this tab follows a change of user in another', async () => {
  const [asha, ravi] = [await newShopper(), await newShopper('Ravi')];
  await openApp('/account', asha);
  await screen.findByText('Namaste, Asha Menon');

  localStorage.setItem('authToken', ravi.token);
  act(() => void window.dispatchEvent(new StorageEvent('storage', { key: 'authToken' })));

  expect(screen.queryByText(/Asha Menon/)).toBeNull();
  expect(await screen.findByText('Namaste, Ravi')).toBeInTheDocument();
});

test('a shopper whom an outage showed as signed out is let back in when it ends', async () => {
  const network = onNetwork(/\/me$/, async () => new Response('Busy', { status: 429 }));
  await openApp('/account', await newShopper());
  await screen.findByText('Welcome back');
  network.mockRestore();
  expect(await screen.findByText('Namaste, Asha Menon')).toBeInTheDocument();
});

test('a session that the server has ended leads to sign-in, and its token is dropped', async () => {
  await openApp('/orders', { token: 'long gone' });
  expect(await screen.findByText('Welcome back')).toBeInTheDocument();
  expect(localStorage.getItem('authToken')).toBeNull();
});

test.each(Object.entries({ useAuth, useCart, useWishlist }))(
  '%s throws outside the provider',
  (name, hook) => {
    expect(() => renderHook(hook)).toThrow(`${name} must be used inside the store's Provider`);
  },
);
