import { screen, within } from '@testing-library/react';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { admin, newShopper, photo, potter, weaver } from '../../testing/market';
import { fillIn, inDialog, openApp, press, user } from '../../testing/openApp';

/** At the size that it is printed, by a printer of 150 dots an inch. */
async function scan(card) {
  const drawn = new XMLSerializer().serializeToString(within(card).getByRole('img'));
  const { data, info } = await sharp(Buffer.from(drawn))
    .resize(185)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(Uint8ClampedArray.from(data), info.width, info.height).data;
}

test('the code on a card leads a stranger to that piece’s page, which says when it has come back', async () => {
  const [asha, meera] = [await newShopper('Tara Bose'), await potter()];
  const vase = await meera.list({ materials: ['Quartz'] });
  const { id, parcels } = await asha.order([vase, vase], 'cod');
  const studio = await openApp(`/artisan/orders/cards?orders=${id}`, meera);
  await press('Add photos and details');
  await fillIn({ 'How it was made': 'Fired in the rains.' });
  await press('Save');
  await screen.findByText('Saved');
  const links = await Promise.all((await screen.findAllByRole('article')).map(scan));
  const { items } = await asha.call('GET', `/orders/${id}/pieces`);
  expect(links).toEqual(items.map(({ url }) => url));
  studio.unmount();

  for (const status of ['shipped', 'delivered']) await meera.call('PUT', `/orders/${id}/status`, { status });
  const lines = [{ lineId: items[0].lineId, quantity: 1 }];
  const { order } = await asha.call('POST', '/claims', {
    orderId: id,
    parcelId: parcels[0].id,
    reason: 'changed_mind',
    lines,
  });
  await meera.call('PUT', `/claims/${order.parcels[0].claims[0].id}/status`, {
    status: 'refunded',
    goods: 'restocked',
  });
  const again = await openApp(`/artisan/orders/cards?orders=${id}`, meera);
  await user.click((await screen.findAllByLabelText('This one came back'))[1]);
  await screen.findByText('Returned');
  again.unmount();

  localStorage.clear();
  await openApp(new URL(links[1]).pathname);
  await screen.findByText('Fired in the rains.');
  const page = screen.getByRole('main');
  expect(page).toHaveTextContent(/This piece was returned.*Blue vase.*Quartz.*Its maker has not said when/);
  expect(page).not.toHaveTextContent(/Tara|Temple Road|302001|KG-|₹/);
});

test('a card’s number stays out of the store, and an admin’s check puts the claim on the shop', async () => {
  const maker = await weaver();
  const studio = await openApp('/artisan/certificates', maker);
  await press('Add a certificate');
  await fillIn({
    'Registered name of the GI': 'Kota Doria',
    'In the name of': 'Zainab',
    'Authorised user number': 'AU/77123',
  });
  await user.upload((await inDialog()).getByLabelText('Add a photo of the paper'), photo());
  await screen.findByLabelText(/Remove photo/);
  await press('Send for checking');
  await screen.findByText('AU/77123');
  expect(JSON.stringify(studio.store.getState())).not.toContain('AU/77123');
  studio.unmount();

  const desk = await openApp('/admin/certificates', await admin());
  await press('Mark as checked');
  await press('Mark as checked', await inDialog());
  await screen.findByText('No certificates here');
  desk.unmount();

  await openApp(`/artisan/${maker.id}`);
  expect(await screen.findByLabelText('The maker’s certificates')).toHaveTextContent(
    /GI tag: Kota DoriaChecked by the market/,
  );
});
