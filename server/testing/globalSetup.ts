import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
// Jest stops compiling once this file has run, so what the server would load later is loaded now.
import '../modules/images/photos';
import { publishPost } from '../modules/journal/journal';
import { openContext } from '../openContext';
import { readSettings } from '../settings';
import { openMarket } from './market';
import { newStorage } from './storage';

export default async function globalSetup() {
  process.env.TEST_SCRATCH = mkdtempSync(path.join(tmpdir(), 'karigar tests '));

  const template = await newStorage();
  await (await openContext(readSettings(template.env))).close();
  process.env.TEST_TEMPLATE = template.name;
  globalThis.templateForTests = template;

  // The client's tests talk to this one over HTTP.
  const market = await openMarket({}, { listen: true });
  await market.account('admin', 'admin@example.test');
  await market.account('support', 'support@example.test');
  await market.artisan(
    {
      state: 'Rajasthan',
      name: 'Neel Pottery',
      address: '4 Kiln Lane',
      pincode: '302001',
      phone: '9000000101',
      shippingFee: 120_00,
    },
    'potter@example.test',
  );
  await market.artisan(
    { state: 'West Bengal', town: 'Bolpur', craft: 'Kantha', name: 'Khoai Cloth', shippingFee: 80_00 },
    'weaver@example.test',
  );
  for (const post of [
    { title: 'Firing cobalt', category: 'Craft', tags: ['glaze'], featured: true },
    { title: 'Washing a glazed bowl', category: 'Care', tags: ['glaze', 'washing'] },
    { title: 'A day in Bolpur', category: 'Places', tags: ['bengal'] },
  ]) {
    await publishPost(market.ctx, { summary: 'In short.', body: 'At length.', ...post });
  }
  process.env.TEST_API_URL = market.address;
  globalThis.marketForClient = market;
}
