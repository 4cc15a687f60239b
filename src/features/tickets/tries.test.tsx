import { screen } from '@testing-library/react';
import { newEmail } from '../../testing/market';
import { fillIn, onNetwork, openApp, press } from '../../testing/openApp';

// The tries are counted for as long as the page lives, so this test shares its file with no other.
test('the form stops asking the server after five tries in a minute, and keeps what was typed', async () => {
  jest.spyOn(Date, 'now').mockReturnValue(Date.now());
  const refuse = jest.fn(async () => new Response(`Down ${refuse.mock.calls.length}`, { status: 503 }));
  onNetwork(/POST .*\/tickets/, refuse);
  await openApp('/contact');
  await fillIn({ 'Your name': 'Nila', 'E-mail': newEmail(), Subject: 'Hello', Message: 'A long letter' });
  for (const answer of [
    'Down 1',
    'Down 2',
    'Down 3',
    'Down 4',
    'Down 5',
    'Too many tries. Please wait a minute.',
  ]) {
    await press('Send the message');
    await screen.findByText(answer);
  }
  expect(refuse).toHaveBeenCalledTimes(5);
  expect(screen.getByLabelText('Message')).toHaveValue('A long letter');
});
