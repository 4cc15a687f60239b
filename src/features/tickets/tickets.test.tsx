import { screen, waitFor } from '@testing-library/react';
import { newShopper, support } from '../../testing/market';
import { fillIn, openApp, press, user } from '../../testing/openApp';

test('a message becomes a numbered ticket, which support answers and its sender follows and closes', async () => {
  const asha = await newShopper();
  const writing = await openApp('/contact?topic=return&order=KG-1', asha);
  await fillIn({ Subject: `A crack for ${asha.id}`, Message: 'The lid is <cracked>.' });
  await press('Send the message');
  await screen.findByText(/Your ticket is T-\d+/);
  await user.click(screen.getByText('Follow this ticket'));
  await screen.findByText(/A return or refund · KG-1/);
  const page = window.location.pathname;
  writing.unmount();

  const answering = await openApp('/admin/tickets', await support());
  await user.click(await screen.findByText(`A crack for ${asha.id}`));
  await screen.findByText('The lid is <cracked>.');
  await screen.findByText(/Answer by 27 Dec/);
  await fillIn({ 'Your reply': 'A new one is coming.' });
  await press('Send');
  await screen.findByText('Answered');
  expect(screen.getByLabelText('Your reply')).toHaveValue('');
  await user.click(screen.getByText('All tickets'));
  await screen.findByRole('heading', { name: 'Tickets' });
  await waitFor(() => expect(screen.queryByText(`A crack for ${asha.id}`)).toBeNull());
  answering.unmount();

  await openApp(page, asha);
  await screen.findByText('A new one is coming.');
  await press('Close the ticket');
  expect(await screen.findByText('Closed')).toBeInTheDocument();
});
