import { fireEvent, screen, waitFor } from '@testing-library/react';
import { dayInIndia } from '../../../contract/calendar';
import { newShopper, weaver } from '../../testing/market';
import { fillIn, inDialog, openApp, press, user } from '../../testing/openApp';

test('a date that another buyer took is shown before the order, and a later delay reaches it', async () => {
  const [asha, ravi, mitali] = [await newShopper(), await newShopper(), await weaver()];
  const title = `Quilt ${Date.now()}`;
  const quilt = await mitali.list({ title, leadDays: 3 });
  await asha.add(quilt);
  await asha.saveAddress();
  const checkout = await openApp('/checkout?pay=cod', asha);
  const order = async () => {
    await waitFor(() => expect(screen.getByText(/^Place order/)).toBeEnabled());
    await user.click(screen.getByText(/^Place order/));
  };
  await screen.findByText(/Includes ₹/);
  const ravis = await ravi.order([quilt], 'cod');
  await order();
  await screen.findByText(/would now arrive by/);

  const needIn = (days) =>
    fireEvent.change(screen.getByLabelText(/^Needed by/), {
      target: { value: dayInIndia(new Date(), days) },
    });
  needIn(5);
  await screen.findByText(/may take until/);
  expect(screen.getByText(/^Place order/)).toBeDisabled();
  needIn(300);
  await order();
  await waitFor(() => expect(location.pathname).toBe('/order-success'));
  checkout.unmount();

  await ravi.call('PATCH', `/orders/${ravis.id}/cancel`);
  const [placed] = (await asha.call('GET', '/orders/my-orders')).items;
  const { items } = await mitali.call('GET', '/seller/queue?limit=100');
  const page = Math.floor(items.findIndex(({ number }) => number === placed.number) / 10) + 1;
  const studio = await openApp(`/artisan/workbench?page=${page}`, mitali);
  const row = (await screen.findByText(`1 × ${title}`)).closest('li, [role=row]');
  await user.click(row.querySelector('button'));
  await user.clear((await inDialog()).getByLabelText('Working days left'));
  await fillIn({ 'Working days left': '30' });
  await press('Save', await inDialog());
  await screen.findByText(/nothing was saved/);
  await press('Save, and tell the buyers');
  await screen.findByText(/^Saved/);
  studio.unmount();

  await openApp(`/orders?order=${placed.id}`, asha);
  expect(await screen.findByText(/^Delayed: now expected/)).toBeInTheDocument();
  expect(screen.getByText(/^Needed by/)).toBeInTheDocument();
});
