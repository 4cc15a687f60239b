import { act, screen, waitFor, within } from '@testing-library/react';
import { newEmail, newShopper, potter } from '../../testing/market';
import { openApp, user } from '../../testing/openApp';
import { signOut } from '../auth/session';

test('filters add up in the URL, and Back takes the last one off', async () => {
  const meera = await potter();
  const clay = newEmail();
  await meera.list({ materials: [clay, 'Lac'], leadDays: 3 });
  await meera.list({ materials: [clay] });
  await openApp(`/shop?material=${clay}`);
  await screen.findByText('2 pieces');

  await user.click(screen.getByLabelText('Ready to ship 1'));
  await screen.findByText('1 piece');
  expect([...new URLSearchParams(location.search)]).toEqual([
    ['material', clay],
    ['readyToShip', 'true'],
  ]);

  history.back();
  await screen.findByText('2 pieces');
  expect(screen.queryByLabelText('Remove Ready to ship')).toBeNull();
});

test('a viewed piece can be shared, and is remembered until its viewer signs out', async () => {
  const meera = await potter();
  const [jar, cup] = [await meera.list({ title: 'Jar & lid #2' }), await meera.list({ title: 'Cup' })];
  const { unmount } = await openApp(`/product/${jar.id}?from=mail`, await newShopper());
  const share = new URL((await screen.findByText('Share on WhatsApp')).getAttribute('href'));
  expect(share.searchParams.get('text')).toMatch(
    new RegExp(`^Jar & lid #2, .*₹500\\n${location.origin}/product/${jar.id}$`),
  );
  await waitFor(() => expect(localStorage.getItem('karigar:preferences')).toContain(jar.id));
  unmount();

  const { store } = await openApp(`/product/${cup.id}`);
  await waitFor(() => expect(screen.getByLabelText('Recently viewed')).toHaveTextContent('Jar & lid #2'));
  await act(() => store.dispatch(signOut()));
  await waitFor(() => expect(localStorage.getItem('karigar:preferences')).not.toContain(jar.id));
});

test('where the price goes follows the chosen variant', async () => {
  const variants = [
    { options: ['Small'], price: 1050_00, stock: 1 },
    { options: ['Large'], price: 2100_00, stock: 1 },
  ];
  const jar = await (await potter()).list({ options: ['Size'], variants });
  await openApp(`/product/${jar.id}`);
  const share = within(await screen.findByLabelText('Where the price goes'));
  expect((await share.findByText('₹905.60')).parentElement).toHaveTextContent('To the maker₹905.6086.2%');
  await user.click(screen.getByText('Large'));
  await share.findByText('₹1,811.20');
});
