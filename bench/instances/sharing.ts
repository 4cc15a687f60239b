import { deepEqual, equal, ok as isSo } from 'node:assert/strict';
import sharp from 'sharp';
import { RATES } from '../../server/http/protection';
import { batchOf } from '../../server/http/sharedRates';
import { ok, visitor } from '../lib/visitor';
import { PASSWORD } from '../market/plan';
import type { Cluster } from './cluster';
import { artisan, list, newShopper, sideOf } from './people';

interface Priced {
  id: string;
  price: number;
}

async function allowedOf(tries: number, send: (at: number) => Promise<{ status: number }>): Promise<number> {
  let allowed = 0;
  for (let at = 0; at < tries; at++) if ((await send(at)).status !== 429) allowed++;
  return allowed;
}

/** Each does something through one server, and looks through the other. Some return what they counted. */
export const SHARING: Record<string, (cluster: Cluster) => Promise<string | void>> = {
  async 'A new price is seen at once, and the old one is refused'(cluster) {
    const [id, shopper] = [await list(cluster, 5), newShopper(cluster)];
    ok(await shopper.add(id));
    for (let at = 1; at <= 20; at++) {
      const price = 500_00 + at * 1_00;
      ok(await artisan(cluster)(`/products/${id}`, { through: sideOf(at), method: 'PUT', body: { price } }));
      const other = { through: sideOf(at + 1) };
      const { product } = ok(await shopper.call<{ product: Priced }>(`/products/${id}`, other));
      const { items } = ok(await shopper.call<{ items: Priced[] }>('/products?sort=newest', other));
      deepEqual([product.price, items.find((item) => item.id === id)?.price], [price, price]);
    }
    const { quote } = ok(await shopper.quote(0));
    ok(await artisan(cluster)(`/products/${id}`, { through: 0, method: 'PUT', body: { price: 550_00 } }));
    equal((await shopper.checkOut(1, { expectedTotal: quote.total })).body.code, 'price_changed');
  },

  async 'A session begins and ends on both'(cluster) {
    const body = { email: newShopper(cluster).email, password: PASSWORD };
    const { token } = ok(await visitor(cluster)<{ token: string }>('/auth/signin', { through: 0, body }));
    const call = visitor(cluster, token);
    for (const through of [0, 1] as const) ok(await call('/cart', { through }));
    ok(await call('/auth/signout', { through: 1, method: 'POST' }));
    equal((await call('/cart', { through: 0 })).status, 401);
  },

  async 'Rate limits count both together'(cluster) {
    const call = visitor(cluster);
    const guesses = await allowedOf(2 * RATES.passwords, (at) =>
      call('/auth/signin', { through: sideOf(at), body: {} }),
    );
    const others = await allowedOf(RATES.any + 200, (at) => call('/cart', { through: sideOf(at) }));
    equal(guesses, RATES.passwords);
    isSo(
      others >= RATES.any && others < RATES.any + 2 * batchOf(RATES.any),
      `${others} requests got through`,
    );
    return `${guesses} sign-ins, and ${others} requests for a limit of ${RATES.any}`;
  },

  async 'A picture comes from the bucket, and a private one only by its link'(cluster) {
    const create = { width: 64, height: 64, channels: 3 as const, background: 'blue' };
    const body = new FormData();
    body.set('image', new Blob([new Uint8Array(await sharp({ create }).png().toBuffer())]), 'blue.png');
    const upload = async (query: string) =>
      ok(
        await artisan(cluster)<{ file: string; url: string }>(`/images/upload${query}`, { through: 0, body }),
      );
    const [open, secret] = [await upload(''), await upload('?private=true')];
    const typeAt = async (path: string) => (await visitor(cluster)(path, { through: 1 })).type;
    deepEqual(await Promise.all([open.url, secret.url, `/images/${secret.file}`].map(typeAt)), [
      'image/webp',
      'image/webp',
      'image/svg+xml',
    ]);
  },
};
