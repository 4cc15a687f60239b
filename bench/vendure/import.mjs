// Puts the generated catalogue, from the JSON file that it is given, into an empty database.
import { readFileSync } from 'node:fs';
import { openVendure, vendure } from './open.mjs';

const pieces = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const app = await openVendure({ makeTables: true });
const connection = app.get(vendure.TransactionalConnection).rawConnection;

await app.get(vendure.Populator).populateInitialData({
  ...{ defaultLanguage: 'en', defaultZone: 'India', collections: [] },
  countries: [{ code: 'IN', name: 'India', zone: 'India' }],
  taxRates: [{ name: 'GST', percentage: 5 }],
  shippingMethods: [{ name: 'India Post', price: 80_00 }],
  paymentMethods: [
    {
      name: 'Test',
      handler: {
        code: vendure.dummyPaymentHandler.code,
        arguments: [{ name: 'automaticSettle', value: 'true' }],
      },
    },
  ],
});
const asAdmin = await app.get(vendure.RequestContextService).create({ apiType: 'admin' });
const importer = app.get(vendure.FastImporterService);
await importer.initialize();
const { id: taxCategoryId } = await connection.getRepository(vendure.TaxCategory).findOneByOrFail({});

const named = (name, more) => ({ translations: [{ languageCode: 'en', name, ...more }] });

/** Makes one record for each different name, and returns the way from a name to its id. */
async function recordsFor(names, make) {
  const ids = new Map();
  for (const name of new Set(names)) ids.set(name, (await make(name)).id);
  return (name) => ids.get(name);
}

async function facetOf(code, names) {
  const facet = await app
    .get(vendure.FacetService)
    .create(asAdmin, { code, isPrivate: false, ...named(code) });
  return recordsFor(names, (name) =>
    app.get(vendure.FacetValueService).create(asAdmin, facet, { code: name, ...named(name) }),
  );
}

const categoryId = await facetOf(
  'category',
  pieces.map(({ category }) => category),
);
const materialId = await facetOf(
  'material',
  pieces.flatMap(({ materials }) => materials),
);
const assetId = await recordsFor(
  pieces.flatMap(({ images }) => images),
  async (file) => {
    const picture = { type: 'IMAGE', mimeType: 'image/webp', width: 1000, height: 1000, fileSize: 2000 };
    const asset = await connection
      .getRepository(vendure.Asset)
      .save(new vendure.Asset({ ...picture, source: file, preview: file, channels: [asAdmin.channel] }));
    await connection
      .getRepository(vendure.AssetTranslation)
      .insert({ languageCode: 'en', name: file, base: asset });
    return asset;
  },
);

for (const { id: slug, title, description, category, materials, images, options, variants } of pieces) {
  const productId = await importer.createProduct({
    ...named(title, { slug, description }),
    featuredAssetId: assetId(images[0]),
    assetIds: images.map(assetId),
    facetValueIds: [categoryId(category), ...materials.map(materialId)],
  });
  const [option] = options;
  const group = option && (await importer.createProductOptionGroup({ code: slug, ...named(option) }));
  if (group) await importer.addOptionGroupToProduct(productId, group);
  for (const { id: sku, options: values, price, stock } of variants) {
    const choice = group && { productOptionGroupId: group, code: sku, ...named(values[0]) };
    await importer.createProductVariant({
      ...named([title, ...values].join(' ')),
      ...{ productId, sku, price, taxCategoryId },
      optionIds: choice ? [await importer.createProductOption(choice)] : [],
      trackInventory: stock === null ? 'FALSE' : 'TRUE',
      stockOnHand: stock ?? 0,
    });
  }
}
process.exit(0);
