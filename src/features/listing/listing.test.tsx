import { screen, waitFor, within } from '@testing-library/react';
import { newShopper, photo, potter } from '../../testing/market';
import { fillIn, openApp, user } from '../../testing/openApp';

const press = async (text) => user.click(await screen.findByText(text));
const unique = (words) => `${words} ${Date.now()}`;

test('a listing keeps its draft through a reload, and only the photo that failed needs another go', async () => {
  const [meera, title] = [await potter(), unique('Lamp')];
  const first = await openApp('/artisan/products/new', meera);
  await fillIn({ Title: title, Description: 'Thrown.', Price: '₹1,299.50' });
  const text = new File(['not a picture'], 'notes.jpg', { type: 'image/jpeg' });
  await user.upload(screen.getByLabelText('Choose photos'), [text, photo()]);
  await fillIn({ 'Describe photo 1': 'From the side' });
  expect(screen.getByText(/notes\.jpg: .*JPEG/)).toHaveTextContent('Try again');
  await waitFor(() => expect(localStorage.getItem('karigar:drafts')).toContain('From the side'));
  first.unmount();

  await openApp('/artisan/products/new', meera);
  expect(await screen.findByLabelText('Title')).toHaveValue(title);
  await press('Publish');
  await screen.findByText('Category is required');
  await user.selectOptions(screen.getByLabelText('Category'), 'pottery');
  await within(screen.getByLabelText('What you keep')).findByText('₹1,120.79');
  await press('Publish');
  await screen.findByText('Saved, and on sale');

  const [{ id }] = (await meera.call('GET', `/products/artisan/my-products?q=${title}`)).items;
  expect((await meera.call('GET', `/products/${id}`)).product).toMatchObject({
    price: 1299_50,
    stock: 1,
    imageAlts: ['From the side'],
  });
});

test('stock typed into the list keeps the piece that sold meanwhile, and a bad price stays to be corrected', async () => {
  const [meera, asha, title] = [await potter(), await newShopper(), unique('Jar')];
  const jar = await meera.list({ title, stock: 5 });
  await openApp(`/artisan/products?search=${title}`, meera);
  const card = within(await screen.findByLabelText(title));

  await fillIn({ [`Stock of ${title}`]: '8' });
  await asha.order([jar], 'cod');
  await user.keyboard('{Enter}');
  await waitFor(() => expect(card.getByLabelText(/^Stock/)).toHaveValue('7'));

  await fillIn({ [`Price of ${title}`]: '12oo' });
  await user.keyboard('{Enter}');
  await screen.findByText('Enter an amount such as 1,499');
  expect(card.getByLabelText(/^Price/)).toHaveValue('12oo');
});
