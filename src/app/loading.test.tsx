import { act, screen, waitFor } from '@testing-library/react';
import { drawer } from '../draw';
import { settings } from '../lib/settings';
import { potter, realFetch } from '../testing/market';
import { openApp, slowDown, user } from '../testing/openApp';
import { start } from './start';

// jsdom has no MessageChannel, which only the streaming renderers of the browser's build need.
jest.mock('react-dom/server', () => jest.requireActual('react-dom/server.node'));

async function readAsGuest(address) {
  const response = await realFetch(`${process.env.TEST_API_URL}/api${address}`);
  return response.ok ? JSON.parse(await response.text()) : undefined;
}

let close;
afterEach(() => close?.());

/** Puts the page into the document as the server would send it. Returns the way to start its scripts. */
async function arrive(address) {
  const answers = JSON.parse(JSON.stringify(await drawer.gather(address, readAsGuest)));
  const place = document.body.appendChild(document.createElement('div'));
  place.innerHTML = drawer.draw(address, answers, settings).html;
  window.history.replaceState(null, '', address);
  return async (language = 'en') => {
    const root = await start(place, { language, answers, scripts: [] });
    close = () => {
      act(() => root.unmount());
      place.remove();
      close = undefined;
    };
  };
}

const asked = (network) => network.mock.calls.map(([{ url }]) => new URL(url).pathname);
const heading = () => document.querySelector('h1');

// First, while only the front pages' routes are known.
test('a studio page is not taken for the page of a shop', async () => {
  await openApp('/', await potter());
  await user.click(await screen.findByLabelText(/^Messages/));
  await waitFor(() => expect(window.location.pathname).toBe('/artisan/messages'));
  await waitFor(() => expect(document.title).toBe('Messages · Karigar'));
});

test('a drawn page is taken over in place, without asking again for what it came with', async () => {
  const vase = await (await potter()).list({ title: 'Ram & Sons’ </script><b>vase' });
  const wake = await arrive(`/product/${vase.id}`);
  const drawn = heading();
  expect(drawn).toHaveTextContent(vase.title);
  const network = jest.spyOn(globalThis, 'fetch');

  await wake();

  await waitFor(() => expect(screen.getByText('Add to cart')).toBeEnabled());
  expect(heading()).toBe(drawn);
  expect(asked(network)).not.toContain(`/api/products/${vase.id}`);
  expect(asked(network)).not.toContain('/api/categories');
});

test('someone who is signed in keeps the drawn page while its data is asked for again as theirs', async () => {
  const meera = await potter();
  const vase = await meera.list();
  const wake = await arrive(`/product/${vase.id}`);
  const drawn = heading();
  await meera.call('PUT', `/products/${vase.id}`, { title: 'Renamed vase' });
  localStorage.setItem('authToken', meera.token);

  await wake();

  await waitFor(() => expect(drawn).toHaveTextContent('Renamed vase'));
});

test('a page that came in another language than the visitor’s is drawn anew', async () => {
  const vase = await (await potter()).list();
  const wake = await arrive(`/product/${vase.id}`);
  const drawn = heading();

  await wake('hi');

  await waitFor(() => expect(drawn).not.toBeInTheDocument());
  expect(await screen.findByText('About this piece')).toBeInTheDocument();
});

test('a page whose data a guest cannot read is not drawn', async () => {
  const draft = await (await potter()).list({ status: 'draft' });
  expect(await drawer.gather(`/product/${draft.id}`, readAsGuest)).toBeNull();
});

test('pointing at a card fetches its piece, so that the click asks for it no more', async () => {
  const meera = await potter();
  const vase = await meera.list({ title: 'Pointed vase' });
  await openApp(`/artisan/${meera.id}?sort=newest`);
  const card = await screen.findByText('Pointed vase');
  const network = jest.spyOn(globalThis, 'fetch');

  await user.hover(card);
  await waitFor(() => expect(asked(network)).toContain(`/api/products/${vase.id}`));
  await user.click(card);

  await screen.findByText('About this piece');
  expect(asked(network).filter((path) => path === `/api/products/${vase.id}`)).toHaveLength(1);
});

test('a piece’s page opens from its card, and sells nothing until the piece has come', async () => {
  const meera = await potter();
  const vase = await meera.list({ title: 'Sketched vase', price: 1234_00 });
  await openApp(`/artisan/${meera.id}?sort=newest`);
  const card = await screen.findByText('Sketched vase');
  const release = slowDown(new RegExp(`/products/${vase.id}$`));

  await user.click(card);

  await screen.findByText('Sketched vase', { selector: 'h1' });
  expect(screen.getByText('₹1,234')).toBeInTheDocument();
  expect(screen.queryByText('Add to cart')).toBeNull();
  release();
  expect(await screen.findByText('Add to cart')).toBeInTheDocument();
});
