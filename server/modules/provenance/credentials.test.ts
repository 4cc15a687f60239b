import { DAY, dayInIndia } from '../../../contract/calendar';
import { saleForEachTest } from '../../testing/aftercare';
import { marketForFile } from '../../testing/market';
import { ok } from '../../testing/person';
import { claimGiTag, giTag, piecesOf } from '../../testing/provenance';

const market = marketForFile({ DEMO: 'true' });
const sale = saleForEachTest(market);

const today = () => dayInIndia(market.clock.now());
const decide = ({ id, version }, way, reason) =>
  sale.admin.post(`/admin/credentials/${id}/${way}`, { version, reason });
const edit = (tag, changes) => sale.meera.put(`/seller/credentials/${tag.id}`, { ...tag, ...changes });

async function shown() {
  const { guest } = market;
  const [{ serial }] = (await piecesOf(sale.asha, await sale.ordered())).items;
  return {
    piece: ok(await guest.get(`/pieces/${serial}`)).piece.credentials,
    product: ok(await guest.get(`/products/${sale.vase.id}/provenance`)).credentials,
    shop: ok(await guest.get(`/artisans/${sale.meera.id}/credentials`)).items,
  };
}

test('a claim is marked as unchecked until an admin checks it, and again once it is edited', async () => {
  const tag = await claimGiTag(sale.meera);
  const claimed = {
    id: tag.id,
    kind: 'gi',
    craft: tag.craft,
    holder: tag.holder,
    checkedOn: null,
    lapsedOn: null,
  };
  expect(await shown()).toEqual({ piece: [claimed], product: [], shop: [] });
  expect(ok(await sale.admin.get('/admin/queues')).queues.credentials).toBe(1);

  ok(await decide(tag, 'check'));
  ok(await edit(tag, {}));
  const checked = [{ ...claimed, checkedOn: today() }];
  expect(await shown()).toEqual({ piece: checked, product: checked, shop: checked });
  expect(await sale.subjectsFor(sale.meera)).toContain(
    'We have checked your GI tag for Blue Pottery of Jaipur',
  );
  expect(ok(await sale.admin.get('/admin/audit')).items[0].sentence).toContain(
    'checked the GI tag of Asha Menon',
  );

  ok(await edit(tag, { number: 'AU/4472/GI/66' }));
  expect((await decide(tag, 'check')).status).toBe(409);
  expect(await shown()).toEqual({ piece: [claimed], product: [], shop: [] });
});

test('a check can be taken back, and a rejected claim is shown nowhere', async () => {
  const tag = await claimGiTag(sale.meera);
  ok(await decide(tag, 'check'));
  ok(await decide(tag, 'reject', 'Not in the register'));
  expect(await shown()).toEqual({ piece: [], product: [], shop: [] });
  expect(ok(await sale.meera.get('/seller/credentials')).items).toMatchObject([
    { status: 'rejected', reason: 'Not in the register' },
  ]);
});

test('a certificate covers its own category, until its last day', async () => {
  const lastDay = today();
  ok(await decide(await claimGiTag(sale.meera, { category: 'home-textiles', craft: 'Bagru' }), 'check'));
  ok(await decide(await claimGiTag(sale.meera, { category: 'pottery', validUntil: lastDay }), 'check'));
  expect(await shown()).toMatchObject({ piece: [{ lapsedOn: null }], product: [{}], shop: [{}, {}] });
  market.clock.advance(DAY);
  expect(await shown()).toMatchObject({
    piece: [{ lapsedOn: lastDay }],
    product: [],
    shop: [{ craft: 'Bagru' }],
  });
});

test('only admins and its owner see the number and the scan, which goes when it is replaced', async () => {
  const { meera, admin } = sale;
  const tag = await claimGiTag(meera);
  const seenBy = async (who) => ok(await who.get('/admin/credentials')).items.find(({ id }) => id === tag.id);
  expect(await seenBy(await market.account('support'))).toMatchObject({
    number: '••••I/66',
    scan: null,
    scanLink: null,
  });
  const typeOf = async (link) => (await market.guest.get(`/images/${link}`)).headers['content-type'];
  expect(await typeOf((await seenBy(admin)).scanLink)).toBe('image/webp');
  expect(await typeOf(tag.scan)).toBe('image/svg+xml');

  ok(await edit(tag, { craft: 'Blue pottery' }));
  expect(await market.tablesWith(tag.scan)).toContain('images');
  ok(await edit(tag, await giTag(meera)));
  expect(await market.tablesWith(tag.scan)).not.toContain('images');
});

test('a claim is refused with a public or borrowed scan, or with its number where all would read it', async () => {
  const { meera, asha } = sale;
  const tag = await giTag(meera);
  const refused = [{ scan: await meera.photo() }, { scan: (await giTag(asha)).scan }, { category: 'none' }];
  for (const wrong of [...refused, { craft: `Pottery ${tag.number}` }]) {
    const { body } = await meera.post('/seller/credentials', { ...tag, ...wrong });
    expect(Object.keys(body.fields)).toEqual(Object.keys(wrong));
  }
});
